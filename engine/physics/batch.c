#include "batch.h"

#include "play_out.h"
#include "score.h"

enum { JAMMED = INT8_MIN, THROWS_PER_TASK = 16 };

void hl_set_up(HlSheet *sheet, const HlSetup *setup) {
  hl_sheet_init(sheet, setup->ice, setup->rules, &setup->layout);
  sheet->protected_stones = setup->protected_stones;
}

void hl_play_shot(const HlSetup *setup, const HlShot *shot, HlLayout *after) {
  HlSheet sheet;
  hl_set_up(&sheet, setup);
  hl_play_out(&sheet, shot);
  hl_sheet_layout(&sheet, after);
}

static int count(const HlSheet *sheet, HlTeam team) {
  HlTally tally;
  hl_tally_begin(&tally);
  HL_EACH (stone, sheet->in_play) { hl_tally_stone(&tally, sheet->legs[stone].from.position, sheet->start.stones[stone].team); }
  return hl_tally_score(&tally, team);
}

static inline void score_throws(const HlBatch *batch, int first, int end, int8_t scores[]) {
  HlSheet sheet;
  hl_set_up(&sheet, batch->setup);
  int which = first / batch->slip_count, slip = first % batch->slip_count;
  for (int i = first; i < end; i++) {
    HlShot shot = batch->shots[which];
    shot.speed = hl_clamp(shot.speed + batch->slips[slip].speed, 0, HL_TOP_SPEED);
    shot.broom = hl_clamp(shot.broom + batch->slips[slip].broom, -HL_WIDEST_BROOM, HL_WIDEST_BROOM);
    hl_play_out(&sheet, &shot);
    scores[i] = (int8_t)(sheet.jammed ? JAMMED : count(&sheet, shot.team));
    hl_sheet_rewind(&sheet, batch->setup->layout.count, sheet.touched);
    if (++slip == batch->slip_count) {
      slip = 0;
      which++;
    }
  }
}

/* The whole engine is inlined into each of these, and so compiled once for any processor and once
 * for those with wider vectors. Neither reorders or fuses arithmetic, so their bits agree. */
__attribute__((flatten)) static void score_anywhere(const HlBatch *batch, int first, int end, int8_t scores[]) {
  score_throws(batch, first, end, scores);
}

#if defined(__x86_64__) && !defined(HOGLINE_PORTABLE)
__attribute__((flatten, target("avx2,bmi,bmi2"))) static void score_with_avx2(const HlBatch *batch, int first, int end, int8_t scores[]) {
  score_throws(batch, first, end, scores);
}

static void score_task(const HlBatch *batch, int first, int end, int8_t scores[]) {
  bool wide = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
  (wide ? score_with_avx2 : score_anywhere)(batch, first, end, scores);
}
#else
#define score_task score_anywhere
#endif

int hl_score_batch(const HlBatch *batch, int8_t scores[]) {
  int throws = batch->shot_count * batch->slip_count;
  if (batch->threads == 1) {
    score_task(batch, 0, throws, scores);
  } else {
#pragma omp parallel for schedule(dynamic) num_threads(batch->threads)
    for (int first = 0; first < throws; first += THROWS_PER_TASK)
      score_task(batch, first, first + THROWS_PER_TASK < throws ? first + THROWS_PER_TASK : throws, scores);
  }
  const int8_t *jammed = memchr(scores, JAMMED, (size_t)throws);
  return jammed ? (int)(jammed - scores) / batch->slip_count : -1;
}
