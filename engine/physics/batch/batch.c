#include "batch.h"

#include "physics/shot/setup.h"

enum { THROWS_PER_TASK = 128 };

int hl_most_lanes(void) {
#ifdef HL_X86_LANES
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi")) return 2;
  bool is_wide = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                 __builtin_cpu_supports("avx512vl");
  return is_wide ? 8 : 4;
#else
  return 2;
#endif
}

static HlPlayLanes *player_for(int lanes) {
#ifdef HL_X86_LANES
  if (lanes > 2) return lanes == 8 ? hl_play_8_lanes : hl_play_4_lanes;
#endif
  (void)lanes;
  return hl_play_2_lanes;
}

HlTrouble hl_play_batch(const HlBatch *batch) {
  HlPlayLanes *play = player_for(batch->lanes);
  int throws = batch->shot_count * batch->options.slip_count, threads = batch->options.threads;
  if (threads <= 1 || throws <= THROWS_PER_TASK) return play(batch, 0, throws);
  int alone = 0, first_jam = HL_NO_JAM;
#pragma omp parallel for num_threads(threads) schedule(dynamic) reduction(+ : alone) reduction(min : first_jam)
  for (int first = 0; first < throws; first += THROWS_PER_TASK) {
    HlTrouble trouble =
        play(batch, first, first + THROWS_PER_TASK < throws ? first + THROWS_PER_TASK : throws);
    alone += trouble.alone;
    if (trouble.first_jam < first_jam) first_jam = trouble.first_jam;
  }
  return (HlTrouble){alone, first_jam};
}

void hl_play_alone(const HlBatch *batch, const HoglineShot *shot, HlEnding *ending) {
  HlSetup setup;
  HlSheet sheet;
  hl_read_setup(&setup, batch->ice, batch->stones, batch->stone_count, &batch->options);
  setup.no_tick = 0;
  hl_play_shot(&sheet, &setup, shot);
  hl_sheet_positions(&sheet, ending->positions);
  ending->in_play = sheet.in_play;
  ending->touched = sheet.touched;
  ending->foul = sheet.foul;
  ending->jammed = sheet.jammed;
}
