/* Works out the features of a house, for any number of lanes. */
#pragma once

#include "tactics.h"

/* The points that we lie, negated if they lie shot. */
static inline HlReal hl_our_count(const HlHouse *house) {
  HlReal squared[HOGLINE_MAX_STONES];
  for (int i = 0; i < house->count; i++)
    squared[i] =
        hl_pick(hl_holds(house->in_play, i), hl_dot(house->stones[i], house->stones[i]), INFINITY);
  return hl_count(squared, house->count, house->ours);
}

static inline void hl_rank(HlRanked best[], HlRanked stone) {
  for (int rank = 0; rank < HL_BEST_STONES; rank++) {
    HlRanked held = best[rank];
    HlMask closer = (stone.distance < held.distance) | ((stone.distance == held.distance) &
                                                        hl_precedes(stone.position, held.position));
    best[rank] = (HlRanked){hl_pick_vec(closer, stone.position, held.position),
                            hl_min(stone.distance, held.distance)};
    stone = (HlRanked){hl_pick_vec(closer, held.position, stone.position),
                       hl_max(stone.distance, held.distance)};
  }
}

static inline void hl_note_guard(HlReal features[], HlVec stone, HlMask is_guard) {
  HlReal tightness = hl_max(1 + (stone.x + 2) * (1.0 / 3), 0);
  hl_add_where(&features[HL_CENTRE_GUARDS], is_guard, hl_nearness(stone.y, 0.5));
  hl_add_where(&features[HL_CORNER_GUARDS], is_guard, hl_nearness(hl_abs(stone.y) - 0.9, 0.7));
  hl_add_where(&features[HL_TIGHT_GUARDS], is_guard, tightness * hl_nearness(stone.y, 1.5));
  hl_add_where(&features[HL_GUARDS], is_guard, HL_REAL(1));
}

static inline void hl_measure_side(HlSide *side, const HlHouse *house, unsigned groups) {
  HlReal *features = side->features;
  for (int rank = 0; rank < HL_BEST_STONES; rank++)
    side->best[rank] = (HlRanked){.distance = HL_REAL(INFINITY)};
  side->in_house = HL_INT(0);
  HL_EACH (index, hl_union(side->stones)) {
    HlVec stone = house->stones[index];
    HlMask held = hl_holds(side->stones, index), inside = held & hl_in_house(stone);
    HlMask is_guard = held & hl_not(inside) & (stone.x < 0);
    hl_add_where(&features[HL_IN_PLAY], held, HL_REAL(1));
    if ((groups & HL_GUARD_GROUP) && hl_any(is_guard)) hl_note_guard(features, stone, is_guard);
    if (!hl_any(inside)) continue;
    HlReal distance = hl_pick(inside, hl_length(stone), INFINITY);
    side->in_house |= hl_pick_int(inside, hl_only(index), 0);
    hl_add_where(&features[HL_IN_HOUSE], inside, HL_REAL(1));
    features[HL_TOTAL_CLOSENESS] += hl_nearness(distance, HL_HOUSE_EDGE);
    if (groups & (HL_BEST_GROUP | HL_TACTIC_GROUP))
      hl_rank(side->best, (HlRanked){stone, distance});
  }
}

/* Counts the stones whose middle another hides from the hack, `length` before the tee. */
static inline void hl_count_covered(HlSide *side, const HlHouse *house, double length) {
  HlSet in_play = hl_union(house->in_play);
  HL_EACH (index, hl_union(side->in_house)) {
    HlVec stone = house->stones[index];
    HlReal slope = stone.y / (stone.x + length);
    HlMask covered = {0};
    HL_EACH (other, in_play) {
      HlVec front = house->stones[other];
      covered |= hl_holds(house->in_play, other) & (front.x < stone.x - HL_RADIUS) &
                 (hl_abs(front.y - slope * (front.x + length)) < 1.5 * HL_RADIUS);
    }
    hl_add_where(&side->features[HL_COVERED], covered & hl_holds(side->in_house, index),
                 HL_REAL(1));
  }
}

/* How hard a stone is to remove: what hides it, and what it would jam on. */
static inline void hl_note_shelter(HlReal features[], HlVec stone, HlMask present,
                                   const HlSide *side, const HlHouse *house) {
  HL_EACH (index, hl_union(house->in_play)) {
    HlReal ahead = stone.x - house->stones[index].x,
           aside = hl_abs(stone.y - house->stones[index].y);
    HlMask in_line = present & hl_holds(house->in_play, index) & (aside < 0.4);
    HlMask covers = in_line & (ahead > 0.2),
           backs = in_line & (aside < HL_DIAMETER) & (ahead < -0.1);
    if (!hl_any(covers | backs)) continue;
    HlMask own = hl_holds(side->stones, index);
    HlReal cover = hl_min((0.4 - aside) * (1 / 0.34), 1);
    HlReal backing = (HL_DIAMETER - aside) / hl_length((HlVec){ahead, aside});
    hl_raise_where(&features[HL_OWN_COVER], covers & own, cover);
    hl_raise_where(&features[HL_OTHER_COVER], covers & hl_not(own), cover);
    hl_raise_where(&features[HL_OWN_BACKING], backs & own, backing);
    hl_raise_where(&features[HL_OTHER_BACKING], backs & hl_not(own), backing);
  }
}

/* From 0 to 1. Stones that are close, and not level, can go in one shot. */
static inline HlReal hl_doubleness(HlVec a, HlVec b) {
  HlReal apart = hl_max(hl_distance(a, b), HL_RADIUS);
  return (0.4 * apart + 0.6 * hl_abs(a.x - b.x)) / (apart * (1 + apart * apart / 2));
}

static inline void hl_note_best(HlSide *side, const HlSide *other, const HlHouse *house) {
  const HlRanked *best = side->best, *theirs = other->best;
  HlReal *features = side->features;
  for (int rank = 0; rank < HL_BEST_STONES; rank++, features += HL_PER_STONE) {
    HlVec stone = best[rank].position;
    HlReal distance = best[rank].distance;
    HlMask present = distance < INFINITY, beaten = present & (theirs[0].distance < distance);
    if (!hl_any(present)) return;
    features[HL_IS_IN_HOUSE] = hl_pick(present, 1, 0);
    features[HL_CLOSENESS] = hl_nearness(distance, HL_HOUSE_EDGE);
    features[HL_ON_BUTTON] = hl_nearness(distance, 0.5);
    features[HL_DEPTH] = hl_pick(present, stone.x * (1 / HL_HOUSE_EDGE), 0);
    features[HL_ON_CENTRE] = hl_pick(present, hl_nearness(stone.y, 0.6), 0);
    features[HL_COUNTS] = hl_pick(present & hl_not(beaten), 1, 0);
    features[HL_BEHIND_ONE] = hl_pick(beaten & (theirs[1].distance >= distance), 1, 0);
    hl_note_shelter(features, stone, present, side, house);
    if (rank == 0)
      hl_raise_where(&side->features[HL_BY_SHOT_ROCK], beaten,
                     hl_doubleness(stone, theirs[0].position));
    else
      hl_raise_where(&side->features[HL_DOUBLE], present, hl_doubleness(stone, best[0].position));
  }
}

/* Features outside the `groups` are left at zero. */
static inline void hl_features(const HlHouse *house, double length, unsigned groups,
                               HlReal features[]) {
  memset(features, 0, HL_FEATURE_COUNT * sizeof *features);
  HlSide sides[2];
  HlReal count = hl_our_count(house);
  for (int i = 0; i < 2; i++) {
    sides[i].stones = house->in_play & (i ? ~house->ours : house->ours);
    sides[i].features = i ? features + HL_PER_SIDE : features;
    sides[i].tactics = features + HL_FIRST_TACTIC + (i ? HL_TACTICS_PER_SIDE : 0);
    sides[i].features[HL_COUNT] = hl_max(i ? -count : count, 0);
    hl_measure_side(&sides[i], house, groups);
    if (groups & HL_COVERED_GROUP) hl_count_covered(&sides[i], house, length);
  }
  for (int i = 0; i < 2 && (groups & HL_BEST_GROUP); i++)
    hl_note_best(&sides[i], &sides[1 - i], house);
  for (int i = 0; i < 2 && (groups & HL_TACTIC_GROUP); i++)
    hl_note_tactics(&sides[i], &sides[1 - i], house, length);
}
