#include "setup.h"

void hl_read_layout(HlLayout *layout, const HoglineStone stones[], int count) {
  layout->count = count;
  for (int i = 0; i < count; i++)
    layout->stones[i] = (HlStone){{stones[i].x, stones[i].y}, i, stones[i].team};
}

void hl_write_layout(const HlLayout *layout, HoglineStone stones[]) {
  for (int i = 0; i < layout->count; i++) {
    const HlStone *stone = &layout->stones[i];
    stones[i] = (HoglineStone){stone->position.x, stone->position.y, stone->team};
  }
}

void hl_read_setup(HlSetup *setup, const HoglineIce *ice, const HoglineStone stones[], int count,
                   const HoglineOptions *options) {
  setup->ice = ice;
  setup->rules = (HlRules){!options->no_lines, options->strict_hog};
  setup->protected_stones = options->protect;
  setup->no_tick = options->no_tick;
  hl_read_layout(&setup->layout, stones, count);
}

void hl_set_up(HlSheet *sheet, const HlSetup *setup) {
  hl_sheet_init(sheet, setup->ice, setup->rules, &setup->layout);
  sheet->protected_stones = setup->protected_stones;
  sheet->no_tick = setup->no_tick;
}

void hl_play_shot(HlSheet *sheet, const HlSetup *setup, const HoglineShot *shot) {
  double edges[2];
  hl_set_up(sheet, setup);
  hl_sheet_deliver(sheet, &(HlShot){shot->team, hl_next_id(&setup->layout), shot->speed,
                                    shot->broom, shot->turn, hl_plan_for(setup->ice, shot, edges)});
  hl_sheet_finish(sheet);
  sheet->brooms.plan = (HlPlan){0};
}

void hl_sheet_positions(const HlSheet *sheet, HoglinePoint positions[]) {
  for (int i = 0; i < sheet->start.count; i++) {
    HlVec position = sheet->in_play & hl_only(i) ? sheet->legs[i].from.position : (HlVec){NAN, NAN};
    positions[i] = (HoglinePoint){position.x, position.y};
  }
}
