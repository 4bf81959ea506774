/* Runs a judge on a house in each lane. */
#pragma once

#include "features.h"
#include "network.h"

/* A vector of units. Each lane has its own, so one load of weights serves them all. */
typedef int32_t HlUnits __attribute__((vector_size(HL_LANES > 1 ? sizeof(HlReal) : 16)));
enum { HL_UNITS_AT_ONCE = sizeof(HlUnits) / sizeof(int32_t) };

/* What goes into a layer. Inputs that are zero in every lane are left out. */
typedef struct {
  int count;
  int rows[HOGLINE_MAX_UNITS];
  int32_t values[HOGLINE_MAX_UNITS][HL_LANES];
} HlInputs;

typedef int32_t HlSums[HL_LANES][HOGLINE_MAX_UNITS];

/* Adding this leaves a number's nearest whole in the low bits of its double. */
#define HL_ROUNDER 0x1.8p52

static inline void hl_round_inputs(HlInputs *inputs, const HoglineJudge *judge,
                                   const HlReal features[]) {
  const HoglineNetwork *network = judge->network;
  int count = 0;
  for (int row = 0; row < network->layers[0].inputs; row++) {
    int source = network->sources[row];
    HlReal value = source < HL_FEATURE_COUNT ? features[source]
                                             : HL_REAL(judge->inputs[source - HL_FEATURE_COUNT]);
    if (!hl_any(value != 0)) continue;
    value = hl_clamp(value * (1 << HL_UNIT_BITS), -HL_MOST_UNIT, HL_MOST_UNIT);
    hl_store_ints(inputs->values[count], (value + HL_ROUNDER) - HL_ROUNDER);
    inputs->rows[count++] = row;
  }
  inputs->count = count;
}

static inline void hl_sum_layer(HlSums sums, const HlLayer *layer, const HlInputs *inputs) {
  for (int first = 0; first < layer->units; first += HL_UNITS_AT_ONCE) {
    HlUnits totals[HL_LANES], weights;
    for (int lane = 0; lane < HL_LANES; lane++)
      memcpy(&totals[lane], &layer->biases[first], sizeof weights);
    for (int i = 0; i < inputs->count; i++) {
      memcpy(&weights, &layer->weights[inputs->rows[i] * layer->row + first], sizeof weights);
      for (int lane = 0; lane < HL_LANES; lane++) totals[lane] += weights * inputs->values[i][lane];
    }
    for (int lane = 0; lane < HL_LANES; lane++)
      memcpy(&sums[lane][first], &totals[lane], sizeof weights);
  }
}

static inline HlReal hl_sum_of(HlSums sums, int unit) {
  HlReal sum = HL_REAL(0);
  /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): no layer is without units */
  for (int lane = 0; lane < HL_LANES; lane++) HL_LANE(sum, lane) = sums[lane][unit];
  return sum;
}

static inline void hl_activate(HlInputs *inputs, const HlLayer *layer, HlSums sums) {
  int count = 0;
  for (int unit = 0; unit < layer->units; unit++) {
    int32_t any = 0;
    for (int lane = 0; lane < HL_LANES; lane++) {
      int32_t value = sums[lane][unit] > 0 ? sums[lane][unit] >> layer->bits : 0;
      any |= inputs->values[count][lane] = value < HL_MOST_UNIT ? value : HL_MOST_UNIT;
    }
    inputs->rows[count] = unit;
    count += any != 0;
  }
  inputs->count = count;
}

/* e to a power of zero or less, good to a part in a million, with the same bits everywhere. */
static inline HlReal hl_exp(HlReal power) {
  const double ln_2 = 0.6931471805599453;
  power = hl_max(power, -600);
  HlReal rounded = power * (1 / ln_2) + HL_ROUNDER, x = power - (rounded - HL_ROUNDER) * ln_2;
  HlReal rest =
      1 +
      x * (1 + x * (1.0 / 2 + x * (1.0 / 6 + x * (1.0 / 24 + x * (1.0 / 120 + x * (1.0 / 720))))));
  HlInt exponent = hl_bits(rounded) - hl_bits(HL_REAL(HL_ROUNDER)) + 1023;
  return rest * hl_from_bits(exponent << 52);
}

/* The outputs go in as logarithms, and come out as chances. */
static inline HlReal hl_expected_payoff(const HoglineJudge *judge, HlReal outputs[]) {
  HlReal highest = HL_REAL(-INFINITY), total = HL_REAL(0), value = total;
  /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): a judge has a payoff for each output */
  for (int i = 0; i < judge->payoff_count; i++) highest = hl_max(highest, outputs[i]);
  for (int i = 0; i < judge->payoff_count; i++) total += outputs[i] = hl_exp(outputs[i] - highest);
  HlReal share = 1 / total;
  for (int i = 0; i < judge->payoff_count; i++) value += (outputs[i] *= share) * judge->payoffs[i];
  return value;
}

/* `outputs` needs room for the network's. With payoffs, it is left holding their chances. */
static inline HlReal hl_value(const HoglineJudge *judge, const HlHouse *house, double length,
                              HlReal outputs[]) {
  const HoglineNetwork *network = judge->network;
  HlReal features[HL_FEATURE_COUNT];
  HlInputs inputs;
  HlSums sums;
  hl_features(house, length, network->groups, features);
  hl_round_inputs(&inputs, judge, features);
  const HlLayer *layer = network->layers, *last = &network->layers[network->layer_count - 1];
  for (; hl_sum_layer(sums, layer, &inputs), layer < last; layer++)
    hl_activate(&inputs, layer, sums);
  double step = 1.0 / (1 << (last->bits + HL_UNIT_BITS));
  outputs[0] = hl_sum_of(sums, 0) * step;
  for (int unit = 1; unit < last->units; unit++) outputs[unit] = hl_sum_of(sums, unit) * step;
  return judge->payoff_count > 0 ? hl_expected_payoff(judge, outputs) : outputs[0];
}
