#include "slips.h"

#include "physics/math/portable_math.h"

double hl_uniform(uint64_t *state) {
  uint64_t x = *state += UINT64_C(0x9E3779B97F4A7C15);
  x = (x ^ (x >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
  x = (x ^ (x >> 27)) * UINT64_C(0x94D049BB133111EB);
  return (double)((x ^ (x >> 31)) >> 11) * 0x1p-53;
}

/* Marsaglia's polar method, which needs no sine or cosine. */
static HlVec normal_pair(uint64_t *state) {
  for (;;) {
    HlVec point = {.x = 2 * hl_uniform(state) - 1};
    point.y = 2 * hl_uniform(state) - 1;
    double squared = hl_dot(point, point);
    if (squared > 0 && squared < 1) return hl_scale(point, sqrt(-2 * hl_log(squared) / squared));
  }
}

void hl_draw_slips(HoglineSlip slips[], int count, HoglineSlip deviation, uint64_t seed) {
  HlVec normal = {0};
  for (int i = 0; i < count; i++) {
    normal = i % 2 ? hl_scale(normal, -1) : normal_pair(&seed);
    slips[i] = (HoglineSlip){normal.x * deviation.speed, normal.y * deviation.broom};
  }
}
