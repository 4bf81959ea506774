/* Vectors of a network's whole numbers. Processors can multiply two pairs of 16-bit numbers and add
 * the products in one instruction, so inputs and weights are taken in pairs. */
#pragma once

#include "network.h"
#include "physics/math/real.h"

#ifdef __SSE2__
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

/* Each item is a unit's sum, or a pair of 16-bit numbers. */
typedef int32_t HlUnits __attribute__((vector_size(HL_LANES > 1 ? sizeof(HlReal) : 16)));
enum { HL_UNITS_AT_ONCE = sizeof(HlUnits) / sizeof(int32_t) };

static inline HlUnits hl_load_units(const void *numbers) {
  HlUnits units;
  memcpy(&units, numbers, sizeof units);
  return units;
}

static inline void hl_store_units(void *numbers, HlUnits units) {
  memcpy(numbers, &units, sizeof units);
}

/* Each unit must fit 16 bits. */
static inline void hl_store_shorts(int16_t *numbers, HlUnits units) {
  typedef int16_t Shorts __attribute__((vector_size(sizeof units / 2)));
  Shorts shorts = __builtin_convertvector(units, Shorts);
  memcpy(numbers, &shorts, sizeof shorts);
}

static inline int32_t hl_load_pair(const int16_t *numbers) {
  int32_t pair;
  memcpy(&pair, numbers, sizeof pair);
  return pair;
}

/* For each unit, its two weights times the two inputs, added. */
static inline HlUnits hl_weigh_pair(HlUnits weights, const int16_t *inputs) {
  HlUnits pair = hl_load_pair(inputs) + (HlUnits){0};
#if HL_LANES == 8
  return (HlUnits)_mm512_madd_epi16((__m512i)weights, (__m512i)pair);
#elif HL_LANES == 4
  return (HlUnits)_mm256_madd_epi16((__m256i)weights, (__m256i)pair);
#elif defined(__SSE2__)
  return (HlUnits)_mm_madd_epi16((__m128i)weights, (__m128i)pair);
#elif defined(__wasm_simd128__)
  return (HlUnits)wasm_i32x4_dot_i16x8((v128_t)weights, (v128_t)pair);
#else
  typedef uint32_t Unsigned __attribute__((vector_size(sizeof pair)));
  HlUnits low_weights = (HlUnits)((Unsigned)weights << 16) >> 16;
  HlUnits low_inputs = (HlUnits)((Unsigned)pair << 16) >> 16;
  return low_weights * low_inputs + (weights >> 16) * (pair >> 16);
#endif
}
