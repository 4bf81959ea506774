#include "watch.h"

#include <float.h>

/* m. Nearer than this is touching. Stones that touch without closing may sink this far into each
 * other in one step, or the step would be zero. */
#define TOUCHING 1e-8
/* m/s. Stones that travel together close by rounding error, which is not a hit. */
#define LEAST_CLOSING 1e-7
/* m. A sliding stone goes this far over a line, and a new leg is out this far before it. So when a
 * contact and a line coincide both happen, whichever way rounding falls. */
#define LINE_SLACK 1e-6

static const struct {
  HlVec outward;
  double limit;
} LINES[] = {{{0, 1}, HL_SIDE_LIMIT}, {{0, -1}, HL_SIDE_LIMIT}, {{1, 0}, HL_BACK_LIMIT}};

static bool is_line(int obstacle) { return obstacle >= HL_MAX_STONES; }

static double gap_to_line(int line, HlVec position) {
  return LINES[line - HL_MAX_STONES].limit - hl_dot(LINES[line - HL_MAX_STONES].outward, position);
}

static void add(HlWatches *watches, int stone, int obstacle, double time, bool certain) {
  watches->list[watches->count++] = (HlWatch){
      .time = time, .stone = (uint8_t)stone, .obstacle = (uint8_t)obstacle, .certain = certain};
}

void hl_unwatch(HlWatches *watches, HlSet stones) {
  int kept = 0;
  for (int i = 0; i < watches->count; i++) {
    HlWatch watch = watches->list[i];
    watches->list[kept] = watch;
    kept += !(stones & (hl_only(watch.stone) | hl_only(watch.obstacle)));
  }
  watches->count = kept;
}

static bool may_strike(const HlLeg *mover, HlVec resting) {
  HlVec chord = hl_sub(mover->finish, mover->from.position),
        offset = hl_sub(resting, mover->from.position);
  double along = hl_clamp(hl_dot(offset, chord) / hl_dot(chord, chord), 0, 1);
  HlVec miss = hl_sub(offset, hl_scale(chord, along));
  double reach = HL_DIAMETER + mover->bulge + TOUCHING;
  return hl_dot(miss, miss) <= reach * reach;
}

static bool may_meet(const HlLeg *a, const HlLeg *b) {
  if (a->moving == b->moving) return a->moving;
  return a->moving ? may_strike(a, b->from.position) : may_strike(b, a->from.position);
}

void hl_watch_stones(HlWatches *watches, const HlLeg legs[], int stone, HlSet others) {
  HL_EACH (other, others) {
    if (may_meet(&legs[stone], &legs[other])) add(watches, stone, other, legs[stone].start, false);
  }
}

void hl_watch_lines(HlWatches *watches, const HlLeg legs[], int stone) {
  const HlLeg *leg = &legs[stone];
  for (int line = HL_LEFT_SIDE; line < HL_OBSTACLE_COUNT; line++) {
    double gap = gap_to_line(line, leg->from.position);
    bool out = gap < LINE_SLACK;
    if (out || (leg->moving && hl_min(gap, gap_to_line(line, leg->finish)) <= leg->bulge))
      add(watches, stone, line, leg->start, out);
  }
}

/* What two things can do to the gap between them, measured along a fixed direction. */
typedef struct {
  double closing;      /* m/s, now */
  double acceleration; /* the most that `closing` can gain per second... */
  double valid_for;    /* ...over this many seconds */
  double speed, run_left;
} Approach;

static inline void add_approach(Approach *sum, const HlLeg *leg, const HlPose *pose, HlVec toward) {
  if (!leg->moving) return;
  const HlCell *cell = pose->place.cell;
  double facing = hl_dot(pose->heading, toward);
  double slowing = facing > 0 ? cell->least_slowing : cell->most_slowing;
  double sideways = cell->most_sideways * fabs(leg->steer) * leg->turn_scale;
  sum->closing += pose->speed * facing;
  sum->acceleration += (sideways - facing * slowing) * leg->pace;
  sum->valid_for =
      hl_min(sum->valid_for, pose->phase * (1 - 1.0 / (1 << HL_BOUND_OCTAVES)) * leg->run_scale);
  sum->speed += pose->speed;
  sum->run_left += pose->run_left;
}

/* The first root of gap - closing t - acceleration t²/2, which converges quadratically on a hit.
 * Near rest the acceleration has no useful bound, but no gap closes faster than the speeds added.
 */
static double safe_step(const Approach *approach, double gap) {
  double discriminant = approach->closing * approach->closing + 2 * approach->acceleration * gap;
  double rate = discriminant >= 0 ? approach->closing + sqrt(discriminant) : 0;
  double step = rate > 0 ? hl_min(2 * gap / rate, approach->valid_for) : approach->valid_for;
  return hl_max(step, gap / approach->speed);
}

static void probe(HlWatch *watch, const HlLeg legs[], const HlIce *ice) {
  const HlLeg *leg = &legs[watch->stone];
  HlPose pose = hl_leg_pose(leg, ice, watch->time);
  Approach approach = {.valid_for = INFINITY};
  double gap = 0;
  if (is_line(watch->obstacle)) {
    gap = gap_to_line(watch->obstacle, pose.position) + LINE_SLACK;
    add_approach(&approach, leg, &pose, LINES[watch->obstacle - HL_MAX_STONES].outward);
  } else {
    HlPose other = hl_leg_pose(&legs[watch->obstacle], ice, watch->time);
    HlVec between = hl_sub(other.position, pose.position);
    double distance = hl_length(between);
    gap = distance - HL_DIAMETER;
    add_approach(&approach, leg, &pose, hl_scale(between, 1 / distance));
    add_approach(&approach, &legs[watch->obstacle], &other, hl_scale(between, -1 / distance));
  }

  if (gap < TOUCHING && approach.closing > LEAST_CLOSING) {
    watch->certain = true;
    watch->closing = approach.closing;
  } else if (gap > approach.run_left) {
    watch->time = INFINITY;
  } else {
    watch->time += hl_max(safe_step(&approach, hl_max(gap, TOUCHING)), watch->time * DBL_EPSILON);
  }
}

static HlVec where(const HlWatch *watch, const HlLeg legs[], const HlIce *ice) {
  HlVec position = hl_leg_pose(&legs[watch->stone], ice, watch->time).position;
  if (is_line(watch->obstacle)) return position;
  return hl_scale(hl_add(position, hl_leg_pose(&legs[watch->obstacle], ice, watch->time).position),
                  0.5);
}

static bool comes_first(const HlWatch *a, const HlWatch *b, const HlLeg legs[], const HlIce *ice) {
  if (a->time != b->time) return a->time < b->time;
  if (is_line(a->obstacle) != is_line(b->obstacle)) return is_line(b->obstacle);
  if (a->closing != b->closing) return a->closing > b->closing;
  return hl_precedes(where(a, legs, ice), where(b, legs, ice));
}

const HlWatch *hl_next_meeting(HlWatches *watches, const HlLeg legs[], const HlIce *ice,
                               double horizon) {
  const HlWatch *first = NULL;
  for (int i = 0; i < watches->count; i++) {
    HlWatch *watch = &watches->list[i];
    while (!watch->certain && watch->time <= horizon) probe(watch, legs, ice);
    if (watch->time > horizon || (first && !comes_first(watch, first, legs, ice))) continue;
    first = watch;
    horizon = watch->time;
  }
  return first;
}
