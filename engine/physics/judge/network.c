#include "network.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define OF_STONE(of)                                                                               \
  of "InHouse", of "Closeness", of "Button", of "Depth", of "Centre", of "Counts", of "BehindOne", \
      of "OwnCover", of "OtherCover", of "OwnBacking", of "OtherBacking"
#define OF_SIDE(of)                                                                                \
  OF_STONE(of "1"), OF_STONE(of "2"), OF_STONE(of "3"), of "Double", of "ByShotRock",              \
      of "CentreGuards", of "CornerGuards", of "TightGuards", of "Guards", of "Count",             \
      of "InHouse", of "Closeness", of "Covered", of "InPlay"

#define TACTICS_OF_STONE(of)                                                                       \
  of "Margin", of "Width", of "Hidden", of "OwnRaise", of "OtherRaise", of "OwnJam", of "OtherJam"
#define ZONES_IN_ROW(of) of "1", of "2", of "3", of "4"
#define TACTICS_OF_SIDE(of)                                                                        \
  TACTICS_OF_STONE(of "1"), TACTICS_OF_STONE(of "2"), TACTICS_OF_STONE(of "3"), of "Apart",        \
      of "Stagger", of "BothDrawsShut", of "OneDrawShut", ZONES_IN_ROW(of "Zone1"),                \
      ZONES_IN_ROW(of "Zone2"), ZONES_IN_ROW(of "Zone3"), ZONES_IN_ROW(of "Zone4"),                \
      ZONES_IN_ROW(of "Zone5"), ZONES_IN_ROW(of "Zone6")

const char *const HL_FEATURE_NAMES[HL_FEATURE_COUNT] = {
    OF_SIDE("our"), OF_SIDE("their"), TACTICS_OF_SIDE("our"), TACTICS_OF_SIDE("their")};

enum { FINEST_BITS = 20, CACHE_LINE = 64 };

static int padded(int units) { return (units + HL_ROW_STEP - 1) / HL_ROW_STEP * HL_ROW_STEP; }

static double bias_of(const HoglineLayer *layer, int unit) {
  return layer->biases ? layer->biases[unit] : 0;
}

/* Whether every sum fits, with each input at its largest and each weight rounded up. */
static bool fits(const HoglineLayer *layer, int inputs, int bits) {
  double scale = 1 << bits;
  for (int unit = 0; unit < layer->units; unit++) {
    double most = (fabs(bias_of(layer, unit)) * scale + 1) * (1 << HL_UNIT_BITS);
    for (int input = 0; input < inputs; input++)
      most += (fabs(layer->weights[input * layer->units + unit]) * scale + 0.5) * HL_MOST_UNIT;
    if (most > INT32_MAX) return false;
  }
  return true;
}

static long rounded_weight(const HoglineLayer *layer, int input, int unit, int bits) {
  return lround(layer->weights[input * layer->units + unit] * (1 << bits));
}

/* All of a layer but its numbers. */
static HlLayer measure_layer(const HoglineLayer *given, int inputs) {
  HlLayer layer = {inputs, given->units, padded(given->units), FINEST_BITS, .parts = 1};
  while (layer.bits > 0 && !fits(given, inputs, layer.bits)) layer.bits--;
  for (int input = 0; input < inputs; input++)
    for (int unit = 0; unit < given->units; unit++)
      while (labs(rounded_weight(given, input, unit, layer.bits)) > (long)layer.parts * INT16_MAX)
        layer.parts++;
  return layer;
}

/* How many of the network's `numbers` it takes: one for a bias, or for a pair of weights. */
static size_t numbers_in(const HlLayer *layer) {
  return (size_t)layer->row + hl_weight_index(layer, layer->parts, 0, 0) / 2;
}

size_t hl_network_size(int input_count, const HoglineLayer layers[], int layer_count) {
  size_t numbers = 0;
  for (int i = 0, inputs = input_count; i < layer_count; inputs = layers[i++].units) {
    HlLayer layer = measure_layer(&layers[i], inputs);
    numbers += numbers_in(&layer);
  }
  return sizeof(HoglineNetwork) + CACHE_LINE + numbers * sizeof(int32_t);
}

static void store_weight(HlLayer *layer, int input, int unit, long weight) {
  for (int part = 0; part < layer->parts; part++) {
    long share = weight / (layer->parts - part);
    layer->weights[hl_weight_index(layer, part, input, unit)] = (int16_t)share;
    weight -= share;
  }
}

/* Returns where the next layer's numbers go. */
static int32_t *round_layer(HlLayer *layer, const HoglineLayer *given, int inputs,
                            int32_t *numbers) {
  *layer = measure_layer(given, inputs);
  layer->biases = numbers;
  layer->weights = (int16_t *)(numbers + layer->row);
  memset(numbers, 0, numbers_in(layer) * sizeof *numbers);
  for (int unit = 0; unit < given->units; unit++) {
    layer->biases[unit] = (int32_t)lround(ldexp(bias_of(given, unit), layer->bits + HL_UNIT_BITS));
    for (int input = 0; input < inputs; input++)
      store_weight(layer, input, unit, rounded_weight(given, input, unit, layer->bits));
  }
  return numbers + numbers_in(layer);
}

void hl_network_build(HoglineNetwork *network, const int sources[], int input_count,
                      const HoglineLayer layers[], int layer_count) {
  *network = (HoglineNetwork){.layer_count = layer_count};
  for (int input = 0; input < input_count; input++) {
    network->sources[input] = sources[input];
    if (sources[input] < HL_FEATURE_COUNT)
      network->groups |= hl_group_of(sources[input]);
    else
      network->own_inputs++;
  }
  int32_t *numbers = &network->numbers[-(uintptr_t)network->numbers % CACHE_LINE / sizeof *numbers];
  for (int i = 0, inputs = input_count; i < layer_count; inputs = layers[i++].units)
    numbers = round_layer(&network->layers[i], &layers[i], inputs, numbers);
}
