/* What a live sheet asks of a leg, and a batch does not. The stone need not be moving. */
#pragma once

#include "leg.h"

HlVec hl_position_at(const HlLeg *leg, const HoglineIce *ice, double time);
HlMotion hl_motion_at(const HlLeg *leg, const HoglineIce *ice, double time);
/* How far the handle has turned since the leg began. */
double hl_rotation_at(const HlLeg *leg, const HoglineIce *ice, double time);
