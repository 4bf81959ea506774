/* A stone that has crossed a line affects nothing until it would touch a stone or stop. So with no
 * events to report it can slide on as a ghost, and the lines need no watching. Only at those two
 * moments is it asked whether it left play, and the answer is nearly always plain. */
#pragma once

#include "physics/shot/probe_pair.h"
#include "rink.h"

/* Whether a stone that is inside the lines now went over one and curled back. */
static inline HlMask came_back(const Rink *rink, const HlLeg *leg, HlReal time, HlVec position,
                               HlMask on) {
  HlMask crossed = {0};
  for (int line = HL_LEFT_SIDE; line <= HL_BACK; line++) {
    HlReal gap = hl_min(hl_gap_to_line(line, leg->from.position), hl_gap_to_line(line, position));
    /* A path that never runs along a line, or that starts away from it, is nearest at one end. */
    HlReal facing = hl_dot(leg->from.heading, hl_outward(line));
    HlMask nearest_at_end =
        (hl_abs(facing) > leg->total_turn) | ((facing <= 0) & (leg->total_turn < 1.5));
    HlSearch search = {
        .time = hl_pick(on & (gap <= leg->bulge) & hl_not(nearest_at_end), leg->start, INFINITY)};
    for (HlMask doubt; hl_any(doubt = on & hl_not(search.certain) & (search.time <= time));)
      hl_probe_line(&search, leg, line, rink->ice, doubt);
    crossed |= search.certain;
  }
  return crossed;
}

/* Right on a line, only the event loop can say. */
static inline HlMask is_over_a_line(Rink *rink, HlVec position, HlMask on) {
  if (!rink->lines) return (HlMask){0};
  HlReal gap = hl_gap_to_lines(position);
  rink->unfinished |= on & (hl_abs(gap) < 2 * HL_LINE_SLACK);
  return on & (gap < 0);
}

/* A moving stone is at `position` at `time`. Has it left play? */
static inline HlMask is_ghost(Rink *rink, const HlLeg *leg, HlReal time, HlVec position,
                              HlMask on) {
  if (!rink->lines) return (HlMask){0};
  HlReal gap = hl_gap_to_lines(position);
  HlMask doubt = on & (gap > 0) & (hl_min(gap, hl_gap_to_lines(leg->from.position)) <= leg->bulge);
  HlMask ghost = is_over_a_line(rink, position, on);
  return hl_any(doubt) ? ghost | came_back(rink, leg, time, position, doubt) : ghost;
}
