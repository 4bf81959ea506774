/* The sheet, in metres. The origin is the tee, x runs down the sheet and y to the thrower's left,
 * so a position means the same on every ice. */
#pragma once

#include <hogline.h>

#define HL_RADIUS 0.145
#define HL_DIAMETER (2 * HL_RADIUS)
#define HL_HOUSE_RADIUS 1.829
#define HL_EIGHT_FOOT_RADIUS 1.219
#define HL_FOUR_FOOT_RADIUS 0.610
#define HL_BUTTON_RADIUS 0.152
#define HL_HOG_LINE (-6.401)
#define HL_BACK_LINE 1.829
#define HL_SIDE_LINE 2.375

/* Where a stone's centre is as it leaves play: touching a side line, or wholly over the back. */
#define HL_SIDE_LIMIT (HL_SIDE_LINE - HL_RADIUS)
#define HL_BACK_LIMIT (HL_BACK_LINE + HL_RADIUS)

/* m/s. The hardest throw. */
#define HL_TOP_SPEED 10.0
/* m/s. A slower stone is at rest. It must stay well under the speed at which stones part, or a
 * stone wedged between others would never settle. */
#define HL_REST_SPEED 1e-4
/* m. The broom may be held off the sheet, because very curly ice needs that much. */
#define HL_WIDEST_BROOM 10.0
