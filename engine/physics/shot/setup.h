/* One whole shot, from a position at rest to the next. */
#pragma once

#include "sheet.h"

/* Everything about a shot but the throw. */
typedef struct {
  const HoglineIce *ice;
  HlRules rules;
  HlLayout layout;
  HlSet protected_stones, no_tick;
} HlSetup;

/* Each stone's id is its index. */
void hl_read_layout(HlLayout *layout, const HoglineStone stones[], int count);
void hl_write_layout(const HlLayout *layout, HoglineStone stones[]);
void hl_read_setup(HlSetup *setup, const HoglineIce *ice, const HoglineStone stones[], int count,
                   const HoglineOptions *options);
/* Leaves the sheet ready for a delivery. */
void hl_set_up(HlSheet *sheet, const HlSetup *setup);
/* Leaves it settled or jammed, to be read but not played on. */
void hl_play_shot(HlSheet *sheet, const HlSetup *setup, const HoglineShot *shot);
/* Where each stone of a settled sheet is, or NaN if it is out of play. */
void hl_sheet_positions(const HlSheet *sheet, HoglinePoint positions[]);
