/* Runs a judge on a house in each lane. */
#pragma once

#include "features.h"
#include "units.h"

enum { HL_VECTORS_IN_STEP = HL_ROW_STEP / HL_UNITS_AT_ONCE, HL_MOST_PAIRS = HOGLINE_MAX_UNITS / 2 };

/* Each lane has its own units, so one load of weights serves them all. */
typedef int32_t HlSums[HL_LANES][HOGLINE_MAX_UNITS];

/* What goes into a layer. Neighbouring throws leave much the same house, so a pair of inputs that
 * is alike in every lane is multiplied once, and one that is zero in them all is left out. */
typedef struct {
  int alike_count, varied_count;
  int alike[HL_MOST_PAIRS], varied[HL_MOST_PAIRS]; /* the first row of each pair */
  /* They are read a vector at a time, so a vector of zeros follows the last. */
  int16_t values[HL_LANES][HOGLINE_MAX_UNITS + 2 * HL_UNITS_AT_ONCE];
} HlInputs;

_Static_assert((int)HL_MOST_INPUTS <= HOGLINE_MAX_UNITS, "no room for the first layer's inputs");

/* Adding this leaves a number's nearest whole in the low bits of its double. */
#define HL_ROUNDER 0x1.8p52

static inline void hl_sort_inputs(HlInputs *inputs, int rows) {
  int alike = 0, varied = 0;
  int32_t differences[HL_MOST_PAIRS];
  for (int lane = 0; lane < HL_LANES; lane++)
    hl_store_units(&inputs->values[lane][rows], (HlUnits){0});
  for (int row = 0; row < rows; row += 2 * HL_UNITS_AT_ONCE) {
    HlUnits first = hl_load_units(&inputs->values[0][row]), difference = {0};
    for (int lane = 1; lane < HL_LANES; lane++)
      difference |= first ^ hl_load_units(&inputs->values[lane][row]);
    hl_store_units(&differences[row / 2], difference);
  }
  for (int row = 0; row < rows; row += 2) {
    bool varies = differences[row / 2] != 0;
    inputs->alike[alike] = inputs->varied[varied] = row;
    alike += !varies & (hl_load_pair(&inputs->values[0][row]) != 0);
    varied += varies;
  }
  inputs->alike_count = alike;
  inputs->varied_count = varied;
}

/* An input in 1024ths, as the low 16 bits. */
static inline HlInt hl_round_input(const HoglineJudge *judge, const HlReal features[], int row) {
  int source = judge->network->sources[row];
  HlReal value = source < HL_FEATURE_COUNT ? features[source]
                                           : HL_REAL(judge->inputs[source - HL_FEATURE_COUNT]);
  value = hl_clamp(value * (1 << HL_UNIT_BITS), -HL_MOST_UNIT, HL_MOST_UNIT);
  return hl_bits(value + HL_ROUNDER) & UINT16_MAX;
}

/* Taking a number out of a lane is slow, so four inputs come out together. */
static inline void hl_round_inputs(HlInputs *inputs, const HoglineJudge *judge,
                                   const HlReal features[]) {
  int rows = judge->network->layers[0].inputs;
  for (int first = 0; first < rows; first += 4) {
    HlInt four = HL_INT(0);
    for (int i = 0; i < 4 && first + i < rows; i++) {
      int place = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? i : 3 - i;
      four |= hl_shift_up(hl_round_input(judge, features, first + i), 16 * place);
    }
    for (int lane = 0; lane < HL_LANES; lane++) {
      int64_t bits = HL_LANE(four, lane);
      memcpy(&inputs->values[lane][first], &bits, sizeof bits);
    }
  }
}

typedef HlUnits HlStep[HL_VECTORS_IN_STEP];

/* Adds what one part of the weights gives to a step of units. Their weights begin at `weights`. */
static inline void hl_add_part(HlStep totals[HL_LANES], const int16_t *weights, ptrdiff_t width,
                               const HlInputs *inputs) {
  HlStep shared = {0};
  for (int i = 0; i < inputs->alike_count; i++) {
    int row = inputs->alike[i];
    for (ptrdiff_t v = 0; v < HL_VECTORS_IN_STEP; v++)
      shared[v] += hl_weigh_pair(hl_load_units(&weights[row * width + 2 * v * HL_UNITS_AT_ONCE]),
                                 &inputs->values[0][row]);
  }
  for (int lane = 0; lane < HL_LANES; lane++)
    for (int v = 0; v < HL_VECTORS_IN_STEP; v++) totals[lane][v] += shared[v];
  for (int i = 0; i < inputs->varied_count; i++) {
    int row = inputs->varied[i];
    for (ptrdiff_t v = 0; v < HL_VECTORS_IN_STEP; v++) {
      HlUnits pairs = hl_load_units(&weights[row * width + 2 * v * HL_UNITS_AT_ONCE]);
      for (int lane = 0; lane < HL_LANES; lane++)
        totals[lane][v] += hl_weigh_pair(pairs, &inputs->values[lane][row]);
    }
  }
}

/* Sums HL_ROW_STEP units, from `first`. */
static inline void hl_sum_step(HlSums sums, const HlLayer *layer, const HlInputs *inputs,
                               int first) {
  HlStep totals[HL_LANES];
  for (int lane = 0; lane < HL_LANES; lane++)
    for (int v = 0; v < HL_VECTORS_IN_STEP; v++)
      totals[lane][v] = hl_load_units(&layer->biases[first + v * HL_UNITS_AT_ONCE]);
  for (int part = 0; part < layer->parts; part++)
    hl_add_part(totals, &layer->weights[hl_weight_index(layer, part, 0, first)], layer->row,
                inputs);
  for (int lane = 0; lane < HL_LANES; lane++)
    for (int v = 0; v < HL_VECTORS_IN_STEP; v++)
      hl_store_units(&sums[lane][first + v * HL_UNITS_AT_ONCE], totals[lane][v]);
}

static inline void hl_sum_layer(HlSums sums, const HlLayer *layer, HlInputs *inputs) {
  hl_sort_inputs(inputs, layer->inputs);
  for (int first = 0; first < layer->units; first += HL_ROW_STEP)
    hl_sum_step(sums, layer, inputs, first);
}

static inline HlReal hl_sum_of(HlSums sums, int unit) {
  HlReal sum = HL_REAL(0);
  /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): no layer is without units */
  for (int lane = 0; lane < HL_LANES; lane++) HL_LANE(sum, lane) = sums[lane][unit];
  return sum;
}

static inline void hl_activate(HlInputs *inputs, const HlLayer *layer, HlSums sums) {
  for (int lane = 0; lane < HL_LANES; lane++)
    for (int unit = 0; unit < layer->units; unit += HL_UNITS_AT_ONCE) {
      HlUnits value = hl_load_units(&sums[lane][unit]) >> layer->bits;
      HlUnits too_big = value > HL_MOST_UNIT;
      hl_store_shorts(&inputs->values[lane][unit],
                      (value & (value > 0) & ~too_big) | (HL_MOST_UNIT & too_big));
    }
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
