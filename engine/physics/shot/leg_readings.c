#include "leg_readings.h"

HlVec hl_position_at(const HlLeg *leg, const HoglineIce *ice, double time) {
  return leg->moving ? hl_leg_pose(leg, ice, time).position : leg->from.position;
}

HlMotion hl_motion_at(const HlLeg *leg, const HoglineIce *ice, double time) {
  return leg->moving ? hl_leg_motion(leg, ice, time) : leg->from;
}

double hl_rotation_at(const HlLeg *leg, const HoglineIce *ice, double time) {
  if (!leg->moving || leg->from.spin == 0) return 0;
  double sense = hl_sign(leg->from.spin), scale = hl_sweep_on(leg, ice).run_scale;
  double area = hl_read(ice, hl_ice_place(ice, leg->start_phase), HL_SPIN_AREA) -
                hl_read(ice, hl_leg_pose(leg, ice, time).place, HL_SPIN_AREA);
  return (leg->from.spin - sense * leg->start_loss * scale) * (time - leg->start) +
         sense * area * scale * scale;
}
