/* Reading the curve backwards. ice_build.c tabulates it. */
#include "ice.h"

#include "dimensions.h"
#include "vec.h"

double hl_cell_phase(double rest_phase, int cell) {
  uint64_t bits = hl_bits(rest_phase) + ((uint64_t)cell << HL_CELL_SHIFT);
  double phase = 0;
  memcpy(&phase, &bits, sizeof phase);
  return phase;
}

/* The last cell is spare, so that a phase at the very top of the one before still has a place. */
static int cell_holding(const HlIce *ice, HlColumn column, double value) {
  int first = 0;
  for (int count = ice->cell_count - 1; count > 1; count -= count / 2)
    first += ice->cells[first + count / 2].cubic[column][0] <= value ? count / 2 : 0;
  return first;
}

/* A cell is so nearly straight that Newton's method needs only two steps from the chord. */
static double fraction_at(const double c[4], double value) {
  double f = hl_clamp((value - c[0]) / (c[1] + c[2] + c[3]), 0, 1);
  for (int step = 0; step < 2; step++)
    f = hl_clamp(f - (hl_cubic(c, f) - value) / (c[1] + f * (2 * c[2] + 3 * c[3] * f)), 0, 1);
  return f;
}

double hl_ice_phase(const HlIce *ice, HlColumn column, double value) {
  int cell = cell_holding(ice, column, value);
  double low = hl_cell_phase(ice->rest_phase, cell),
         high = hl_cell_phase(ice->rest_phase, cell + 1);
  return low + (high - low) * fraction_at(ice->cells[cell].cubic[column], value);
}

double hl_run_out(const HlIce *ice, double speed) {
  return hl_read(hl_ice_place(ice, hl_ice_phase(ice, HL_SPEED, speed)), HL_RUN);
}

double hl_weight_for(const HlIce *ice, double run) {
  if (run <= 0) return 0;
  return hl_min(hl_read(hl_ice_place(ice, hl_ice_phase(ice, HL_RUN, run)), HL_SPEED), HL_TOP_SPEED);
}
