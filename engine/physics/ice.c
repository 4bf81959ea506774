/* Reading the curve backwards. ice_build.c tabulates it. */
#include "ice.h"

#include "dimensions.h"
#include "vec.h"

/* The last cell is spare, so that a phase at the very top of the one before still has a place. */
static int cell_holding(const HlIce *ice, HlColumn column, double value) {
  int first = 0;
  for (int count = ice->cell_count - 1; count > 1; count -= count / 2)
    first += ice->cells[first + count / 2].terms[0][column] <= value ? count / 2 : 0;
  return first;
}

/* A cell is so nearly straight that Newton's method needs only two steps from the chord. The end
 * of a spin is common and need not be exact, so it gets one. */
static double fraction_at(const HlCell *cell, HlColumn column, double value) {
  const double c[4] = {cell->terms[0][column], cell->terms[1][column], cell->terms[2][column], cell->terms[3][column]};
  double f = hl_clamp((value - c[0]) / (c[1] + c[2] + c[3]), 0, 1);
  for (int step = column == HL_SPIN_LOSS; step < 2; step++)
    f = hl_clamp(f - (hl_cubic(c, f) - value) / (c[1] + f * (2 * c[2] + 3 * c[3] * f)), 0, 1);
  return f;
}

double hl_ice_phase(const HlIce *ice, HlColumn column, double value) {
  int cell = cell_holding(ice, column, value);
  double low = hl_cell_phase(ice->rest_phase, cell), high = hl_cell_phase(ice->rest_phase, cell + 1);
  return low + (high - low) * fraction_at(&ice->cells[cell], column, value);
}

double hl_run_out(const HlIce *ice, double speed) {
  return speed < HL_REST_SPEED ? 0
                               : hl_read(hl_ice_place(ice, hl_phase_at_speed(ice, speed)), HL_RUN);
}

/* The gears and the curve differ by a part in 1e8, which one step of Newton's method takes up. */
double hl_weight_for(const HlIce *ice, double run) {
  if (run <= 0) return 0;
  double speed = hl_read(hl_ice_place(ice, hl_ice_phase(ice, HL_RUN, run)), HL_SPEED);
  speed += (run - hl_run_out(ice, speed)) * hl_slowing(&ice->knobs, speed) / speed;
  return hl_clamp(speed, HL_REST_SPEED, HL_TOP_SPEED);
}
