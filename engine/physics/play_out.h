/* Plays a shot for its result alone. */
#pragma once

#include "sheet.h"

/* Delivers on a tidy sheet, and settles it. The stones in play finish just as hl_sheet_advance
 * would leave them, to the bit, but nothing else about the shot can be read afterwards. */
void hl_play_out(HlSheet *sheet, const HlShot *shot);
