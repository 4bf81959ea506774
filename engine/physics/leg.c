#include "leg.h"

#include "dimensions.h"
#include "portable_math.h"

/* From the stone to its pole, in the stone's own frame. */
static inline HlVec to_pole(const HlLeg *leg, HlPlace place) {
  if (leg->steer == 0) return (HlVec){hl_read(place, HL_RUN) * leg->run_scale, 0};
  return (HlVec){hl_read(place, leg->swept ? HL_SWEPT_POLE_X : HL_POLE_X),
                 hl_read(place, leg->swept ? HL_SWEPT_POLE_Y : HL_POLE_Y) * leg->steer};
}

/* Brings the leg's end forward to where a column has fallen by `fall`, if it does in time. */
static inline void end_after(HlLeg *leg, const HlIce *ice, HlColumn column, double fall,
                             HlEnding ending) {
  double value = hl_read(leg->start_place, column) - fall;
  if (!(value > ice->cells[0].cubic[column][0])) return;
  double phase = hl_min(hl_ice_phase(ice, column, value), leg->start_phase);
  if (phase <= leg->end_phase && leg->ending != HL_STOPS) return;
  leg->end_phase = phase;
  leg->ending = ending;
}

static inline void find_end(HlLeg *leg, const HlIce *ice) {
  leg->ending = HL_STOPS;
  leg->end_phase = ice->rest_phase;
  if (leg->steer != 0)
    end_after(leg, ice, HL_TURN, leg->from.turn_left / leg->turn_scale, HL_STOPS_TURNING);
  if (leg->from.spin != 0)
    end_after(leg, ice, HL_SPIN_LOSS, fabs(leg->from.spin) * leg->pace, HL_STOPS_SPINNING);
  leg->end = leg->start + (leg->start_phase - leg->end_phase) * leg->run_scale;
  if (leg->ending == HL_STOPS) {
    /* A stone at rest is on its pole. */
    leg->end_run = 0;
    leg->finish = leg->pole;
    leg->total_turn =
        fabs(leg->steer) * (leg->start_turn - ice->cells[0].cubic[HL_TURN][0]) * leg->turn_scale;
  } else {
    leg->end_run = hl_read(hl_ice_place(ice, leg->end_phase), HL_RUN);
    HlPose last = hl_leg_pose(leg, ice, leg->end);
    leg->finish = last.position;
    leg->total_turn = last.turned;
  }
}

/* A path lies inside the ellipse that has its ends for foci and its length for major axis. */
static void find_bulge(HlLeg *leg) {
  const double table_error = 1e-6;
  double length = (leg->start_run - leg->end_run) * leg->run_scale * (1 + table_error);
  HlVec chord = hl_sub(leg->finish, leg->from.position);
  leg->bulge = sqrt(hl_max(length * length - hl_dot(chord, chord), 0)) / 2;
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
  leg->pace = swept ? ice->knobs.sweep_friction : 1;
  leg->run_scale = swept ? 1 / leg->pace : 1;
  leg->turn_scale = swept ? ice->knobs.sweep_curl * leg->run_scale : 1;
  leg->steer = from->turn_left > 0 && leg->turn_scale > 0 ? hl_sign(from->spin) : 0;
  leg->start_phase = hl_phase_at_speed(ice, from->speed);

  HlPlace place = leg->start_place = hl_ice_place(ice, leg->start_phase);
  leg->start_run = hl_read(place, HL_RUN);
  leg->start_turn = hl_read(place, HL_TURN);
  leg->pole = hl_add(from->position, hl_mul(from->heading, to_pole(leg, place)));
  find_end(leg, ice);
  find_bulge(leg);
}

/* A dying stone can use up its turn faster than the clock can resolve, so the end is exact. */
static inline double turned_by(const HlLeg *leg, HlPlace place, bool at_end) {
  if (at_end && leg->ending == HL_STOPS_TURNING) return leg->from.turn_left;
  return hl_clamp((leg->start_turn - hl_read(place, HL_TURN)) * leg->turn_scale, 0,
                  leg->from.turn_left);
}

HlPose hl_leg_pose(const HlLeg *leg, const HlIce *ice, double time) {
  HlPose pose = {.position = leg->from.position, .heading = leg->from.heading};
  if (!leg->moving) return pose;

  bool at_end = time >= leg->end;
  if (time == leg->start && !at_end) {
    pose.phase = leg->start_phase;
    pose.place = leg->start_place;
    pose.speed = leg->from.speed;
    pose.run_left = (leg->start_run - leg->end_run) * leg->run_scale;
    return pose;
  }
  pose.phase = at_end ? leg->end_phase
                      : hl_max(leg->start_phase - (time - leg->start) * leg->pace, leg->end_phase);
  pose.place = hl_ice_place(ice, pose.phase);
  pose.speed = hl_read(pose.place, HL_SPEED);
  pose.run_left = (hl_read(pose.place, HL_RUN) - leg->end_run) * leg->run_scale;
  if (leg->steer != 0) {
    pose.turned = turned_by(leg, pose.place, at_end);
    pose.heading = hl_mul(pose.heading, hl_direction(leg->steer * pose.turned));
  }
  pose.position = hl_sub(leg->pole, hl_mul(pose.heading, to_pole(leg, pose.place)));
  return pose;
}

static void wind_down(HlMotion *motion, const HlLeg *leg, HlPlace now, double elapsed) {
  HlPlace start = leg->start_place;
  double sense = hl_sign(leg->from.spin), scale = leg->run_scale;
  double loss = hl_read(start, HL_SPIN_LOSS),
         area = hl_read(start, HL_SPIN_AREA) - hl_read(now, HL_SPIN_AREA);
  motion->spin =
      sense * hl_max(fabs(leg->from.spin) - (loss - hl_read(now, HL_SPIN_LOSS)) * scale, 0);
  motion->rotation +=
      (leg->from.spin - sense * loss * scale) * elapsed + sense * area * scale * scale;
}

HlMotion hl_leg_motion(const HlLeg *leg, const HlIce *ice, double time) {
  HlMotion motion = leg->from;
  if (!leg->moving || (time == leg->start && time < leg->end)) return motion;

  HlPose pose = hl_leg_pose(leg, ice, time);
  motion.position = pose.position;
  motion.heading = pose.heading;
  motion.speed = pose.speed;
  motion.turn_left -= pose.turned;
  motion.travelled += (leg->start_run - hl_read(pose.place, HL_RUN)) * leg->run_scale;
  wind_down(&motion, leg, pose.place, time - leg->start);
  if (time >= leg->end && leg->ending != HL_STOPS_TURNING) motion.spin = 0;
  if (time >= leg->end && leg->ending == HL_STOPS) motion.speed = 0;
  return motion;
}

double hl_leg_time_at(const HlLeg *leg, const HlIce *ice, double travelled) {
  if (travelled <= leg->from.travelled) return leg->start;
  double run = leg->start_run - (travelled - leg->from.travelled) * leg->pace;
  if (run < leg->end_run) return INFINITY;
  return leg->start + hl_max(leg->start_phase - hl_ice_phase(ice, HL_RUN, run), 0) * leg->run_scale;
}
