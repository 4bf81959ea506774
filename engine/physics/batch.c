#include "batch.h"

#include "score.h"

enum { JAMMED = INT8_MIN };

void hl_begin_shot(HlSheet *sheet, const HlSetup *setup, const HlShot *shot) {
  hl_sheet_init(sheet, setup->ice, setup->rules, &setup->layout);
  sheet->protected_stones = setup->protected_stones;
  hl_sheet_deliver(sheet, shot);
}

bool hl_play_shot(const HlSetup *setup, const HlShot *shot, HlLayout *after) {
  HlSheet sheet;
  hl_begin_shot(&sheet, setup, shot);
  hl_sheet_settle(&sheet);
  hl_sheet_layout(&sheet, after);
  return !sheet.jammed;
}

static inline int8_t score_shot(const HlSetup *setup, const HlShot *shot) {
  HlLayout after;
  return (int8_t)(hl_play_shot(setup, shot, &after) ? hl_score(&after, shot->team) : JAMMED);
}

__attribute__((flatten, target("avx2,bmi,bmi2"))) static int8_t score_avx2(const HlSetup *setup,
                                                                           const HlShot *shot) {
  return score_shot(setup, shot);
}

int hl_score_shots(const HlSetup *setup, const HlShot shots[], int8_t scores[], int count,
                   int threads) {
  (void)threads;
#pragma omp parallel for schedule(dynamic, 16) num_threads(threads) if (threads > 1)
  for (int i = 0; i < count; i++) scores[i] = score_avx2(setup, &shots[i]);

  for (int i = 0; i < count; i++)
    if (scores[i] == JAMMED) return i;
  return -1;
}
