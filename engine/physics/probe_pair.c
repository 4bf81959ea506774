/* Along a fixed direction, gap(t) >= gap - closing t - acceleration t²/2. Stepping to the first
 * root of that cannot tunnel, and converges quadratically on a hit. */
#include <float.h>

#include "probe.h"

/* What one or two stones can do to a gap. */
typedef struct {
  double closing;      /* m/s, now */
  double acceleration; /* the most that `closing` can gain per second... */
  double valid_for;    /* ...over this many seconds */
  double speed;
  double reach; /* the most that the gap can ever close, on these legs */
} Approach;

static inline void add_approach(Approach *sum, const HlLeg *leg, const HlPose *pose, HlVec toward) {
  const HlCell *cell = pose->place.cell;
  double facing = hl_dot(pose->heading, toward);
  double slowing = facing > 0 ? cell->least_slowing : cell->most_slowing;
  double sideways = cell->most_sideways * fabs(leg->steer) * leg->turn_scale;
  sum->closing += pose->speed * facing;
  sum->acceleration += (sideways - facing * slowing) * leg->pace;
  sum->valid_for = hl_min(sum->valid_for, hl_bounds_last(leg, pose));
  sum->speed += pose->speed;

  /* Turning by an angle changes `facing` by no more than that angle. Turning away lowers it, at
   * least for a stone that ends within a quarter circle of where it heads now. */
  double swing = leg->total_turn - pose->turned;
  bool turns_away = leg->steer * hl_cross(pose->heading, toward) <= 0 && swing < 1.5;
  double most_facing = hl_clamp(turns_away ? facing : facing + swing, 0, 1);
  sum->reach += pose->run_left * most_facing;
}

static inline double gap_after(const Approach *approach, double gap, double seconds) {
  return gap - (approach->closing + approach->acceleration * seconds / 2) * seconds;
}

/* Near rest the acceleration has no useful bound, but no gap closes faster than the speeds added.
 */
static inline void move_on(HlWatch *watch, const Approach *approach, double gap) {
  if (gap < HL_TOUCHING && approach->closing > HL_LEAST_CLOSING) {
    watch->certain = true;
    watch->closing = approach->closing;
    return;
  }
  gap = hl_max(gap, HL_TOUCHING);
  double discriminant = approach->closing * approach->closing + 2 * approach->acceleration * gap;
  double rate = discriminant >= 0 ? approach->closing + sqrt(discriminant) : 0;
  double step = rate > 0 ? hl_min(2 * gap / rate, approach->valid_for) : approach->valid_for;
  watch->time += hl_max(hl_max(step, gap / approach->speed), watch->time * DBL_EPSILON);
  if (hl_max(gap, gap_after(approach, gap, step)) > approach->reach) watch->time = INFINITY;
}

void hl_probe_line(HlWatch *watch, const HlLeg *leg, const HlIce *ice) {
  HlPose pose = hl_leg_pose(leg, ice, watch->time);
  Approach approach = {.valid_for = INFINITY};
  add_approach(&approach, leg, &pose, hl_outward(watch->obstacle));
  move_on(watch, &approach, hl_gap_to_line(watch->obstacle, pose.position) + HL_LINE_SLACK);
}

void hl_probe_pair(HlWatch *watch, const HlLeg legs[], const HlIce *ice) {
  const HlLeg *a = &legs[watch->stone], *b = &legs[watch->obstacle];
  HlPose pose_a = hl_leg_pose(a, ice, watch->time), pose_b = hl_leg_pose(b, ice, watch->time);
  HlVec between = hl_sub(pose_b.position, pose_a.position);
  double distance = hl_length(between);
  Approach approach = {.valid_for = INFINITY};
  add_approach(&approach, a, &pose_a, hl_scale(between, 1 / distance));
  add_approach(&approach, b, &pose_b, hl_scale(between, -1 / distance));
  move_on(watch, &approach, distance - HL_DIAMETER);
}
