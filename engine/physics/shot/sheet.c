#include "sheet.h"

void hl_sheet_init(HlSheet *sheet, const HoglineIce *ice, HlRules rules, const HlLayout *layout) {
  sheet->ice = ice;
  sheet->rules = rules;
  sheet->start = *layout;
  sheet->in_play = hl_only(layout->count) - 1;
  sheet->moving = sheet->touched = sheet->protected_stones = sheet->no_tick = 0;
  sheet->shooter = HL_NO_SHOOTER;
  sheet->settled = true;
  sheet->delivered = sheet->hogged = sheet->foul = sheet->jammed = false;
  sheet->contacts = sheet->watches.count = sheet->watches.line_count = 0;
  sheet->now = 0;
  hl_brooms_reset(&sheet->brooms, ice->knobs.sweep_budget);
  memset(sheet->watches.resting, 0, sizeof sheet->watches.resting);
  HL_EACH (stone, sheet->in_play) {
    HlMotion resting = {.position = layout->stones[stone].position, .heading = {1, 0}};
    hl_leg_hold(&sheet->legs[stone], &resting, 0);
    sheet->watches.resting[stone] = resting.position;
    sheet->handles[stone] = 0;
  }
}

void hl_sheet_tidy(HlSheet *sheet) {
  if (!sheet->settled) return;
  double rotations[HOGLINE_MAX_STONES];
  int kept = 0;
  HL_EACH (stone, sheet->in_play) {
    rotations[kept++] = sheet->handles[stone];
  }
  HlLayout layout;
  hl_sheet_layout(sheet, &layout);
  hl_sheet_init(sheet, sheet->ice, sheet->rules, &layout);
  for (int i = 0; i < kept; i++) sheet->handles[i] = rotations[i];
}

void hl_sheet_relaunch(HlSheet *sheet, int stone, const HlMotion *motion) {
  HlLeg *leg = &sheet->legs[stone];
  if (leg->moving && leg->swept) hl_brooms_charge(&sheet->brooms, leg, sheet->ice, sheet->now);
  sheet->handles[stone] = hl_sheet_rotation(sheet, stone);
  leg->swept = sheet->brooms.down & hl_only(stone);
  hl_leg_begin(leg, sheet->ice, motion, sheet->now);
  sheet->moving = leg->moving ? sheet->moving | hl_only(stone) : sheet->moving & ~hl_only(stone);
}

void hl_sheet_rewatch(HlSheet *sheet, HlSet changed) {
  HlScene scene = hl_sheet_scene(sheet);
  hl_watch_stones(&sheet->watches, &scene, changed);
  if (sheet->rules.lines) hl_watch_lines(&sheet->watches, &scene, changed);
  if (sheet->brooms.down) hl_brooms_check(&sheet->brooms, sheet->legs, sheet->ice, sheet->now);
}

static int place(HlSheet *sheet, HlStone stone, const HlMotion *motion) {
  int index = sheet->start.count++;
  sheet->start.stones[index] = stone;
  sheet->in_play |= hl_only(index);
  sheet->legs[index].moving = false;
  sheet->handles[index] = 0;
  hl_sheet_relaunch(sheet, index, motion);
  return index;
}

static void begin_shot(HlSheet *sheet, int shooter) {
  sheet->shooter = shooter;
  sheet->aimed = sheet->legs[shooter].from.heading;
  sheet->settled = false;
}

/* Returns the stones that had to move. */
static HlSet ease_apart(HlSheet *sheet) {
  HlLayout layout;
  hl_sheet_layout(sheet, &layout);
  hl_ease_apart(&layout, sheet->rules.lines);
  const HlStone *eased = layout.stones;
  HlSet moved = 0;
  HL_EACH (stone, sheet->in_play) {
    HlMotion motion = hl_sheet_motion(sheet, stone);
    HlVec position = eased++->position;
    if (hl_distance(position, motion.position) == 0) continue;
    motion.position = position;
    if (sheet->settled) sheet->start.stones[stone].position = position;
    hl_sheet_relaunch(sheet, stone, &motion);
    moved |= hl_only(stone);
  }
  return moved;
}

int hl_sheet_add(HlSheet *sheet, HlStone stone, const HlMotion *motion) {
  int index = place(sheet, stone, motion);
  HlSet changed = hl_only(index) | ease_apart(sheet);
  if (sheet->settled && sheet->moving) begin_shot(sheet, index);
  hl_sheet_rewatch(sheet, changed);
  return index;
}

int hl_sheet_deliver(HlSheet *sheet, const HlShot *shot) {
  HlMotion release = hl_release(&sheet->ice->knobs, shot->speed, shot->broom, shot->turn);
  int index = place(sheet, (HlStone){release.position, shot->id, shot->team}, &release);
  begin_shot(sheet, index);
  sheet->delivered = true;
  hl_brooms_follow(&sheet->brooms, shot->plan);
  hl_sheet_rewatch(sheet, hl_only(index));
  return index;
}

void hl_sheet_remove(HlSheet *sheet, int stone) {
  HlLeg *leg = &sheet->legs[stone];
  if (leg->moving) {
    HlMotion last = hl_sheet_motion(sheet, stone);
    hl_brooms_charge(&sheet->brooms, leg, sheet->ice, sheet->now);
    sheet->handles[stone] = hl_sheet_rotation(sheet, stone);
    hl_leg_hold(leg, &last, sheet->now);
  }
  sheet->in_play &= ~hl_only(stone);
  sheet->moving &= ~hl_only(stone);
  hl_sheet_rewatch(sheet, hl_only(stone));
}

HlMotion hl_sheet_motion(const HlSheet *sheet, int stone) {
  return hl_motion_at(&sheet->legs[stone], sheet->ice, sheet->now);
}

double hl_sheet_rotation(const HlSheet *sheet, int stone) {
  return sheet->handles[stone] + hl_rotation_at(&sheet->legs[stone], sheet->ice, sheet->now);
}

void hl_sheet_layout(const HlSheet *sheet, HlLayout *layout) {
  layout->count = 0;
  HL_EACH (index, sheet->in_play) {
    const HlLeg *leg = &sheet->legs[index];
    HlStone *stone = &layout->stones[layout->count++];
    *stone = sheet->start.stones[index];
    stone->position = hl_position_at(leg, sheet->ice, sheet->now);
  }
}

double hl_sheet_swept(const HlSheet *sheet) {
  return hl_brooms_used(&sheet->brooms, sheet->legs, sheet->ice, sheet->now);
}
