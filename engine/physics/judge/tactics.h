/* Works out the features that say which shots a house leaves, for any number of lanes. */
#pragma once

#include "sides.h"

/* Where the middles of the zones are: down the sheet, and from the centre line. */
static const double HL_ZONE_X[HL_ZONE_ROWS] = {-5.3, -3.8, -2.4, -1.2, 0, 1.3};
static const double HL_ZONE_Y[HL_ZONE_COLUMNS] = {0, 0.4, 0.9, 1.6};

/* Shares a value between the two marks beside it. Past the ends, the last mark has it all. */
static inline void hl_share_out(HlReal shares[], HlReal value, const double marks[], int count) {
  HlReal before = HL_REAL(1);
  for (int i = 0; i + 1 < count; i++) {
    HlReal past = hl_clamp((value - marks[i]) * (1 / (marks[i + 1] - marks[i])), 0, 1);
    shares[i] = before - past;
    before = past;
  }
  shares[count - 1] = before;
}

static inline void hl_note_zones(const HlSide *side, const HlHouse *house) {
  HL_EACH (index, hl_union(side->stones)) {
    HlReal rows[HL_ZONE_ROWS], columns[HL_ZONE_COLUMNS];
    hl_share_out(rows, house->stones[index].x, HL_ZONE_X, HL_ZONE_ROWS);
    hl_share_out(columns, hl_abs(house->stones[index].y), HL_ZONE_Y, HL_ZONE_COLUMNS);
    HlMask held = hl_holds(side->stones, index);
    for (int row = 0; row < HL_ZONE_ROWS; row++) {
      if (!hl_any(held & (rows[row] > 0))) continue;
      HlReal *zones = &side->tactics[HL_ZONES + row * HL_ZONE_COLUMNS];
      for (int column = 0; column < HL_ZONE_COLUMNS; column++)
        hl_add_where(&zones[column], held, rows[row] * columns[column]);
    }
  }
}

/* From 1 for a stone that a path runs into, to 0 for one that it clears with room to spare. */
static inline HlReal hl_blockage(HlReal aside) {
  return hl_clamp((0.38 - hl_abs(aside)) * (1 / 0.16), 0, 1);
}

static inline void hl_note_draws(const HlSide *side, const HlSide *other, const HlHouse *house) {
  HlReal room = 0.8 * hl_clamp(other->best[0].distance - HL_RADIUS, 0, 0.6);
  HlReal left = HL_REAL(0), right = left;
  HL_EACH (index, hl_union(house->in_play)) {
    HlVec stone = house->stones[index];
    HlMask in_front = hl_holds(house->in_play, index) & (stone.x < -HL_RADIUS);
    if (!hl_any(in_front)) continue;
    HlReal path = room + 0.62 * stone.x / (hl_min(stone.x, 0) - 2.3);
    hl_raise_where(&left, in_front, hl_blockage(stone.y - path));
    hl_raise_where(&right, in_front, hl_blockage(stone.y + path));
  }
  side->tactics[HL_BOTH_DRAWS_SHUT] = hl_min(left, right);
  side->tactics[HL_ONE_DRAW_SHUT] = hl_max(left, right);
}

/* What lies in the way of a hit on a stone, can be driven onto it, or would stop it. */
static inline void hl_note_hits(HlReal tactics[], HlVec stone, HlMask present, const HlSide *side,
                                const HlHouse *house, double length) {
  HlReal left = HL_REAL(0), right = left, bearing = stone.y / (stone.x + length);
  HL_EACH (index, hl_union(house->in_play)) {
    HlReal ahead = stone.x - house->stones[index].x;
    HlReal aside = house->stones[index].y - stone.y + bearing * ahead;
    HlMask there = present & hl_holds(house->in_play, index);
    HlMask in_front = there & (ahead > 0.2), behind = there & (ahead < -0.1);
    if (!hl_any(in_front | behind)) continue;
    HlMask own = hl_holds(side->stones, index);
    HlReal distance = hl_max(hl_length((HlVec){ahead, aside}), HL_RADIUS);
    HlReal straightness = hl_max(1 - 1.6 * hl_abs(aside) / distance, 0);
    HlReal ease = straightness / (0.8 + 0.6 * distance);
    HlReal edge = 0.12 + 0.03 * ahead;
    hl_raise_where(&left, in_front, hl_blockage(aside - edge));
    hl_raise_where(&right, in_front, hl_blockage(aside + edge));
    hl_raise_where(&tactics[HL_OWN_RAISE], in_front & own, ease);
    hl_raise_where(&tactics[HL_OTHER_RAISE], in_front & hl_not(own), ease);
    hl_add_where(&tactics[HL_OWN_JAM], behind & own, hl_nearness(distance, 1.4));
    hl_add_where(&tactics[HL_OTHER_JAM], behind & hl_not(own), hl_nearness(distance, 1.4));
  }
  tactics[HL_HIDDEN] = hl_min(left, right);
}

static inline void hl_note_tactics(const HlSide *side, const HlSide *other, const HlHouse *house,
                                   double length) {
  hl_note_zones(side, house);
  hl_note_draws(side, other, house);
  const HlRanked *best = side->best;
  HlReal to_beat = hl_min(other->best[0].distance, 2 * HL_HOUSE_EDGE);
  HlReal *tactics = side->tactics;
  for (int rank = 0; rank < HL_BEST_STONES; rank++, tactics += HL_TACTICS_PER_STONE) {
    HlVec stone = best[rank].position;
    HlMask present = best[rank].distance < INFINITY;
    if (!hl_any(present)) return;
    HlReal margin = hl_clamp((to_beat - best[rank].distance) * (1 / 0.6), -1, 1);
    tactics[HL_MARGIN] = hl_pick(present, margin, 0);
    tactics[HL_WIDTH] = hl_pick(present, hl_abs(stone.y) * (1 / HL_HOUSE_EDGE), 0);
    hl_note_hits(tactics, stone, present, side, house, length);
    if (rank != 1) continue;
    HlReal apart = hl_max(hl_distance(stone, best[0].position), HL_RADIUS);
    side->tactics[HL_APART] = hl_pick(present, apart * (1 / HL_HOUSE_EDGE), 0);
    side->tactics[HL_STAGGER] = hl_pick(present, hl_abs(stone.x - best[0].position.x) / apart, 0);
  }
}
