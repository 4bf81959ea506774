/* A stone that has crossed a line affects nothing until it would touch a stone or stop. So with no
 * events to report it can slide on as a ghost, and the lines need no watches. Only at those two
 * moments is it asked whether it left play, and the answer is nearly always plain. */
#include "play_out.h"

static void rewatch(HlSheet *sheet, HlSet changed) {
  HlScene scene = hl_sheet_scene(sheet);
  if (sheet->moving) hl_watch_stones(&sheet->watches, &scene, changed);
}

static void discard(HlSheet *sheet, int stone) {
  sheet->foul |= (sheet->protected_stones & hl_only(stone)) != 0;
  sheet->legs[stone].moving = false;
  sheet->in_play &= ~hl_only(stone);
  sheet->moving &= ~hl_only(stone);
}

static double gap_to_lines(HlVec position) { return hl_min(HL_SIDE_LIMIT - fabs(position.y), HL_BACK_LIMIT - position.x); }

/* The plain search, as a watch would make it, for the lines that are in doubt. */
static double search_for_exit(const HlLeg *leg, const HlIce *ice, double time, HlVec position) {
  double exit = INFINITY;
  for (int line = HL_LEFT_SIDE; line <= HL_BACK; line++) {
    double start_gap = hl_gap_to_line(line, leg->from.position), gap = hl_min(start_gap, hl_gap_to_line(line, position));
    if (start_gap < HL_LINE_SLACK) return leg->start;
    /* A path that never runs along a line, or that starts away from it, is nearest at one end. */
    double facing = hl_dot(leg->from.heading, hl_outward(line));
    bool nearest_at_end = fabs(facing) > leg->total_turn || (facing <= 0 && leg->total_turn < 1.5);
    if (gap > (nearest_at_end ? 0 : leg->bulge)) continue;
    HlWatch watch = {.time = leg->start, .obstacle = (uint8_t)line};
    while (!watch.certain && watch.time <= time) hl_probe_line(&watch, leg, ice);
    exit = hl_min(exit, watch.time);
  }
  return exit;
}

/* A moving stone is at `position` at `time`. Returns a time by which it left play, or a later one. */
static double exit_time(const HlSheet *sheet, int stone, double time, HlVec position) {
  const HlLeg *leg = &sheet->legs[stone];
  double gap = gap_to_lines(position);
  if (!sheet->rules.lines || hl_min(gap, gap_to_lines(leg->from.position)) > leg->bulge + HL_LINE_SLACK) return INFINITY;
  return gap < -2 * HL_LINE_SLACK ? -INFINITY : search_for_exit(leg, sheet->ice, time, position);
}

/* Takes off a stone that has just come to rest on a line. */
static void check_resting(HlSheet *sheet, int stone) {
  const HlLeg *leg = &sheet->legs[stone];
  if (!leg->moving && sheet->rules.lines && gap_to_lines(leg->from.position) < HL_LINE_SLACK) discard(sheet, stone);
}

static void meet(HlSheet *sheet, int first, int second, double time) {
  const HlLeg *legs = sheet->legs;
  HlMotion a = hl_leg_motion(&legs[first], sheet->ice, time), b = hl_leg_motion(&legs[second], sheet->ice, time);
  bool a_is_ghost = exit_time(sheet, first, time, a.position) < time;
  if (a_is_ghost || (legs[second].moving && exit_time(sheet, second, time, b.position) < time)) {
    discard(sheet, a_is_ghost ? first : second);
    rewatch(sheet, hl_only(a_is_ghost ? first : second));
    return;
  }
  sheet->now = time;
  hl_sheet_collide(sheet, first, &a, second, &b);
  check_resting(sheet, first);
  check_resting(sheet, second);
  rewatch(sheet, hl_only(first) | hl_only(second));
}

static void end_leg(HlSheet *sheet, int stone) {
  HlLeg *leg = &sheet->legs[stone];
  if (exit_time(sheet, stone, leg->end, leg->finish) <= leg->end) {
    discard(sheet, stone);
  } else if (leg->ending == HL_STOPS) {
    hl_leg_hold(leg, &(HlMotion){.position = leg->finish, .heading = {1, 0}}, sheet->now);
    sheet->moving &= ~hl_only(stone);
    check_resting(sheet, stone);
  } else {
    HlMotion motion = hl_sheet_motion(sheet, stone);
    hl_sheet_relaunch(sheet, stone, &motion);
  }
}

static void play_next(HlSheet *sheet) {
  double end = INFINITY;
  HL_EACH (stone, sheet->moving) { end = hl_min(end, sheet->legs[stone].end); }
  HlScene scene = hl_sheet_scene(sheet);
  const HlWatch *contact = hl_next_contact(&sheet->watches, &scene, end);
  if (contact) {
    meet(sheet, contact->stone, contact->obstacle, contact->time);
    return;
  }
  HlSet ended = 0;
  sheet->now = end;
  HL_EACH (stone, sheet->moving) {
    if (sheet->legs[stone].end > end) continue;
    end_leg(sheet, stone);
    ended |= hl_only(stone);
  }
  rewatch(sheet, ended);
}

void hl_play_out(HlSheet *sheet, const HlShot *shot) {
  HlEvent unused;
  if (shot->plan.count > 0) {
    hl_sheet_deliver(sheet, shot);
    hl_sheet_finish(sheet);
    return;
  }
  rewatch(sheet, hl_only(hl_sheet_release(sheet, shot)));
  while (sheet->moving && !sheet->jammed) play_next(sheet);
  sheet->watches.count = 0;
  hl_sheet_judge(sheet, &unused);
}
