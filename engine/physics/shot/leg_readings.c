#include "leg_readings.h"

HlVec hl_position_at(const HlLeg *leg, const HlIce *ice, double time) {
  return leg->moving ? hl_leg_pose(leg, ice, time).position : leg->from.position;
}

HlMotion hl_motion_at(const HlLeg *leg, const HlIce *ice, double time) {
  return leg->moving ? hl_leg_motion(leg, ice, time) : leg->from;
}

double hl_rotation_at(const HlLeg *leg, const HlIce *ice, double time) {
  if (!leg->moving || leg->from.spin == 0) return 0;
  double sense = hl_sign(leg->from.spin), scale = hl_sweep_on(leg, ice).run_scale;
  double area = hl_read(ice, hl_ice_place(ice, leg->start_phase), HL_SPIN_AREA) -
                hl_read(ice, hl_leg_pose(leg, ice, time).place, HL_SPIN_AREA);
  return (leg->from.spin - sense * leg->start_loss * scale) * (time - leg->start) +
         sense * area * scale * scale;
}

double hl_time_at(const HlLeg *leg, const HlIce *ice, double travelled) {
  if (!leg->moving) return INFINITY;
  if (travelled <= leg->from.travelled) return leg->start;
  HlSweep sweep = hl_sweep_on(leg, ice);
  double left = leg->length - (travelled - leg->from.travelled);
  if (left < 0) return INFINITY;
  double phase = hl_ice_phase(ice, HL_RUN, leg->end_run + left * sweep.pace);
  return leg->start + hl_max(leg->start_phase - phase, 0) * sweep.run_scale;
}
