#include "leg.h"

#include "portable_math.h"

/* From the stone to its pole, in the stone's own frame. */
static inline HlVec to_pole(const HlLeg *leg, const double curve[HL_COLUMN_COUNT]) {
  if (leg->steer == 0) return (HlVec){curve[HL_RUN] * leg->run_scale, 0};
  const double *pole = &curve[leg->swept ? HL_SWEPT_POLE_X : HL_POLE_X];
  return (HlVec){pole[0], pole[1] * leg->steer};
}

/* A dying stone can use up its turn faster than the clock can resolve, so `capped` makes it exact. */
static inline HlPose pose_at_phase(const HlLeg *leg, const HlIce *ice, double phase, bool capped) {
  HlPlace place = hl_ice_place(ice, phase);
  double curve[HL_COLUMN_COUNT], turned = 0;
  hl_read_all(place, curve);
  HlVec heading = leg->from.heading;
  if (leg->steer != 0) {
    turned = hl_clamp((leg->at_start[HL_TURN] - curve[HL_TURN]) * leg->turn_scale, 0, leg->from.turn_left);
    if (capped) turned = leg->from.turn_left;
    heading = hl_mul(heading, hl_direction(leg->steer * turned));
  }
  return (HlPose){.position = hl_sub(leg->pole, hl_mul(heading, to_pole(leg, curve))),
                  .heading = heading,
                  .speed = curve[HL_SPEED],
                  .run_left = (curve[HL_RUN] - leg->end_run) * leg->run_scale,
                  .turned = turned,
                  .spin_loss = curve[HL_SPIN_LOSS],
                  .phase = phase,
                  .place = place};
}

/* Brings the leg's end forward to where a column has fallen by `fall`, if it does in time. */
static inline void end_after(HlLeg *leg, const HlIce *ice, HlColumn column, double fall, HlEnding ending) {
  double value = leg->at_start[column] - fall;
  if (!(value > ice->cells[0].terms[0][column])) return;
  double phase = hl_min(hl_ice_phase(ice, column, value), leg->start_phase);
  if (phase <= leg->end_phase && leg->ending != HL_STOPS) return;
  leg->end_phase = phase;
  leg->ending = ending;
}

static inline void find_end(HlLeg *leg, const HlIce *ice) {
  leg->ending = HL_STOPS;
  leg->end_phase = ice->rest_phase;
  leg->end_run = 0;
  if (leg->steer != 0) end_after(leg, ice, HL_TURN, leg->from.turn_left / leg->turn_scale, HL_STOPS_TURNING);
  if (leg->from.spin != 0) end_after(leg, ice, HL_SPIN_LOSS, fabs(leg->from.spin) * leg->pace, HL_STOPS_SPINNING);
  leg->end = leg->start + (leg->start_phase - leg->end_phase) * leg->run_scale;
  if (leg->ending == HL_STOPS) {
    /* A stone at rest is on its pole. */
    leg->finish = leg->pole;
    leg->total_turn = fabs(leg->steer) * (leg->at_start[HL_TURN] - ice->cells[0].terms[0][HL_TURN]) * leg->turn_scale;
  } else {
    HlPose last = pose_at_phase(leg, ice, leg->end_phase, leg->ending == HL_STOPS_TURNING);
    leg->finish = last.position;
    leg->total_turn = last.turned;
    leg->end_run = last.run_left * leg->pace;
  }
  leg->length = (leg->at_start[HL_RUN] - leg->end_run) * leg->run_scale;
}

/* A path lies inside the ellipse that has its ends for foci and its length for major axis. */
static inline double bulge_of(const HlLeg *leg) {
  const double table_error = 1e-6;
  double length = leg->length * (1 + table_error);
  HlVec chord = hl_sub(leg->finish, leg->from.position);
  return sqrt(hl_max(length * length - hl_dot(chord, chord), 0)) / 2;
}

void hl_leg_hold(HlLeg *leg, const HlMotion *from, double time) {
  leg->from = *from;
  leg->moving = false;
  leg->start = time;
  leg->end = INFINITY;
}

void hl_leg_begin(HlLeg *leg, const HlIce *ice, const HlMotion *from, double time, bool swept) {
  hl_leg_hold(leg, from, time);
  leg->swept = swept;
  if (from->speed < HL_REST_SPEED) {
    leg->from.speed = leg->from.spin = 0;
    return;
  }
  leg->moving = true;
  leg->pace = leg->run_scale = leg->turn_scale = 1;
  if (swept) {
    leg->pace = ice->knobs.sweep_friction;
    leg->run_scale = 1 / leg->pace;
    leg->turn_scale = ice->knobs.sweep_curl * leg->run_scale;
  }
  leg->steer = from->turn_left > 0 && leg->turn_scale > 0 && from->spin != 0 ? copysign(1, from->spin) : 0;
  leg->start_phase = hl_phase_at_speed(ice, from->speed);
  leg->start_place = hl_ice_place(ice, leg->start_phase);
  hl_read_all(leg->start_place, leg->at_start);
  leg->pole = hl_add(from->position, hl_mul(from->heading, to_pole(leg, leg->at_start)));
  find_end(leg, ice);
  leg->bulge = bulge_of(leg);
}

HlPose hl_leg_pose(const HlLeg *leg, const HlIce *ice, double time) {
  if (time == leg->start && time < leg->end)
    return (HlPose){leg->from.position, leg->from.heading, leg->from.speed, leg->length, 0, leg->at_start[HL_SPIN_LOSS], leg->start_phase, leg->start_place};
  bool at_end = time >= leg->end;
  double phase = at_end ? leg->end_phase : hl_max(leg->start_phase - (time - leg->start) * leg->pace, leg->end_phase);
  return pose_at_phase(leg, ice, phase, at_end && leg->ending == HL_STOPS_TURNING);
}

HlVec hl_leg_position(const HlLeg *leg, const HlIce *ice, double time) {
  return leg->moving ? hl_leg_pose(leg, ice, time).position : leg->from.position;
}

static double spin_area(HlPlace place) { return hl_cubic(place.cell->spin_area, place.fraction); }

static void wind_down(HlMotion *motion, const HlLeg *leg, const HlPose *now, double elapsed) {
  double sense = copysign(1, leg->from.spin), scale = leg->run_scale, loss = leg->at_start[HL_SPIN_LOSS];
  double area = spin_area(leg->start_place) - spin_area(now->place);
  motion->spin = sense * hl_max(fabs(leg->from.spin) - (loss - now->spin_loss) * scale, 0);
  motion->rotation += (leg->from.spin - sense * loss * scale) * elapsed + sense * area * scale * scale;
}

HlMotion hl_leg_motion(const HlLeg *leg, const HlIce *ice, double time) {
  HlMotion motion = leg->from;
  if (!leg->moving || (time == leg->start && time < leg->end)) return motion;

  HlPose pose = hl_leg_pose(leg, ice, time);
  motion.position = pose.position;
  motion.heading = pose.heading;
  motion.speed = pose.speed;
  motion.turn_left -= pose.turned;
  motion.travelled += leg->length - pose.run_left;
  if (motion.spin != 0) wind_down(&motion, leg, &pose, time - leg->start);
  if (time >= leg->end && leg->ending != HL_STOPS_TURNING) motion.spin = 0;
  if (time >= leg->end && leg->ending == HL_STOPS) motion.speed = 0;
  return motion;
}

double hl_leg_time_at(const HlLeg *leg, const HlIce *ice, double travelled) {
  if (travelled <= leg->from.travelled) return leg->start;
  double run = leg->at_start[HL_RUN] - (travelled - leg->from.travelled) * leg->pace;
  if (run < leg->end_run) return INFINITY;
  return leg->start + hl_max(leg->start_phase - hl_ice_phase(ice, HL_RUN, run), 0) * leg->run_scale;
}
