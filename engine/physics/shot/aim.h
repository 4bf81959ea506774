/* Finds the shot that reaches a point on an empty sheet. */
#pragma once

#include "sheet.h"

typedef enum { HL_AIMED, HL_FALLS_SHORT, HL_NEEDS_WIDER_BROOM, HL_LEAVES_SHEET } HlAimResult;
/* Each failure, in words. */
extern const char *const HL_AIM_FAILURES[];

/* Both take the shot's turn and plan. The first sets its speed and broom so that it stops on the
 * target; the second keeps its speed and sets the broom so that it passes through. */
HlAimResult hl_aim_to_stop(const HoglineIce *ice, HlVec target, bool lines, HlShot *shot);
HlAimResult hl_aim_through(const HoglineIce *ice, HlVec target, bool lines, HlShot *shot);
