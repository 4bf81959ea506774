/* Against resting stones the search is plain geometry. Let f(s) be the squared distance to a stone
 * after sliding s. Then f'' = 2 (1 - curvature * aside), where `aside` is how far the stone lies
 * towards the inside of the curve. So a parabola bounds f from below, and its root is a safe step.
 */
#include <float.h>

#include "probe.h"
#include "wedge.h"

/* A resting stone, as seen from the mover. */
typedef struct {
  int index;
  double squared; /* distance between centres */
  double ahead, aside;
} Sighting;

/* Drops the stones that the rest of the leg cannot reach, and finds the nearest of the others.
 * At the start of a leg they are already `sifted`. */
static inline Sighting survey(HlWatch *watch, const HlLeg legs[], const HlPose *pose,
                              double *next_squared, bool sifted) {
  const HlLeg *leg = &legs[watch->stone];
  HlWedge wedge = hl_wedge(leg, pose->position, pose->heading, pose->run_left);
  Sighting nearest = {.squared = INFINITY};
  *next_squared = INFINITY;
  HL_EACH (index, watch->field) {
    HlVec offset = hl_sub(legs[index].from.position, pose->position);
    double squared = hl_dot(offset, offset);
    if (!sifted && hl_wedge_margin(&wedge, offset) < 0) {
      watch->field &= ~hl_only(index);
    } else if (squared < nearest.squared ||
               (squared == nearest.squared &&
                hl_precedes(legs[index].from.position, legs[nearest.index].from.position))) {
      *next_squared = nearest.squared;
      nearest =
          (Sighting){index, squared, hl_dot(offset, pose->heading), hl_dot(offset, wedge.inside)};
    } else {
      *next_squared = hl_min(*next_squared, squared);
    }
  }
  return nearest;
}

/* Of the stones that are touching, finds the one that closes fastest. */
static void find_contact(HlWatch *watch, const HlLeg legs[], const HlPose *pose) {
  const double touching = (HL_DIAMETER + HL_TOUCHING) * (HL_DIAMETER + HL_TOUCHING);
  double fastest = HL_LEAST_CLOSING;
  HL_EACH (index, watch->field) {
    HlVec position = legs[index].from.position, offset = hl_sub(position, pose->position);
    double closing = pose->speed * hl_dot(offset, pose->heading) * (1 / HL_DIAMETER);
    if (hl_dot(offset, offset) >= touching || closing < fastest) continue;
    if (closing == fastest && watch->certain &&
        hl_precedes(legs[watch->obstacle].from.position, position))
      continue;
    watch->certain = true;
    watch->obstacle = (uint8_t)index;
    watch->closing = fastest = closing;
  }
}

/* The range of the law over a stretch of ice ahead. */
typedef struct {
  double length;
  double least_curvature, most_curvature;
  double least_slowing, most_slowing;
} Stretch;

static inline Stretch look_ahead(const HlLeg *leg, const HlIce *ice, const HlPose *pose,
                                 double length) {
  const HlCell *cell = pose->place.cell;
  double now = pose->speed * pose->speed;
  double then =
      hl_max(now - 2 * cell->most_slowing * leg->pace * length, cell->least_squared_speed);
  const HlGear *fast = hl_ice_gear(ice, now) + 1, *slow = hl_ice_gear(ice, then);
  double curl = fabs(leg->steer) * leg->turn_scale * leg->pace;
  return (Stretch){length, fast->curvature * curl, slow->curvature * curl,
                   hl_min(fast->slowing, slow->slowing) * leg->pace,
                   hl_max(fast->slowing, slow->slowing) * leg->pace};
}

/* How far the mover can slide without meeting a stone. `grip` is left at half the slope of f at
 * that distance, or at zero if the step was not limited by the parabola. */
static inline double clear_run(const Sighting *stone, const Stretch *ahead, double *grip) {
  double distance = sqrt(stone->squared), longest = ahead->length;
  double bend = stone->aside * (stone->aside > 0 ? ahead->most_curvature : ahead->least_curvature);
  /* `aside` only falls as a stone comes abreast, and after that the stone can come nearer again
   * only in a tight curve. There the whole distance has to stand in for `aside`. */
  bool tight = ahead->most_curvature * (longest + HL_DIAMETER) > 1;
  if (tight) bend = ahead->most_curvature * (distance + longest);

  double room = hl_max(stone->squared - HL_DIAMETER * HL_DIAMETER, 2 * HL_DIAMETER * HL_TOUCHING);
  double discriminant = stone->ahead * stone->ahead - (1 - bend) * room;
  double slope = sqrt(hl_max(discriminant, 0));
  double root =
      discriminant > 0 && stone->ahead + slope > 0 ? room / (stone->ahead + slope) : INFINITY;
  *grip = root < longest && !tight ? slope : 0;
  return hl_max(hl_min(root, longest), hl_max(distance - HL_DIAMETER, HL_TOUCHING));
}

static double clear_of_all(const HlWatch *watch, const HlLeg legs[], const HlPose *pose,
                           const Stretch *ahead) {
  HlVec inside = hl_scale(hl_left_of(pose->heading), legs[watch->stone].steer < 0 ? -1 : 1);
  double run = INFINITY, grip = 0;
  HL_EACH (index, watch->field) {
    HlVec offset = hl_sub(legs[index].from.position, pose->position);
    Sighting stone = {index, hl_dot(offset, offset), hl_dot(offset, pose->heading),
                      hl_dot(offset, inside)};
    run = hl_min(run, clear_run(&stone, ahead, &grip));
  }
  return run;
}

void hl_probe_field(HlWatch *watch, const HlLeg legs[], const HlIce *ice) {
  const HlLeg *leg = &legs[watch->stone];
  HlPose pose = hl_leg_pose(leg, ice, watch->time);
  double next_squared = 0, grip = 0;
  Sighting nearest = watch->time == leg->start ? survey(watch, legs, &pose, &next_squared, true) : survey(watch, legs, &pose, &next_squared, false);
  if (!watch->field) {
    watch->time = INFINITY;
    return;
  }
  if (nearest.squared < (HL_DIAMETER + HL_TOUCHING) * (HL_DIAMETER + HL_TOUCHING))
    find_contact(watch, legs, &pose);
  if (watch->certain) return;

  Stretch ahead = look_ahead(leg, ice, &pose, fabs(nearest.ahead) + fabs(nearest.aside));
  double run = clear_run(&nearest, &ahead, &grip), next_gap = sqrt(next_squared) - HL_DIAMETER;
  bool alone = next_gap > 1.5 * run + HL_TOUCHING;
  if (next_gap < run) run = clear_of_all(watch, legs, &pose, &ahead);

  double left = pose.speed * pose.speed - 2 * ahead.least_slowing * run;
  double speed = sqrt(hl_max(left, 0)), seconds = 2 * run / (pose.speed + speed);
  double last = hl_bounds_last(leg, &pose);
  watch->time += hl_max(hl_min(seconds, last), watch->time * DBL_EPSILON);

  /* When the bounds have all but met, looking again would only confirm the hit. */
  double curved = (ahead.most_curvature - ahead.least_curvature) * HL_DIAMETER +
                  ahead.most_curvature * ahead.most_curvature * run * HL_DIAMETER;
  double doubt = curved * run * run / HL_DIAMETER +
                 (ahead.most_slowing - ahead.least_slowing) * seconds * seconds;
  if (alone && doubt < HL_TOUCHING && seconds < last && grip > 0.01 && nearest.ahead > 0.01) {
    watch->certain = true;
    watch->obstacle = (uint8_t)nearest.index;
    watch->closing = speed * grip * (1 / HL_DIAMETER);
  }
}
