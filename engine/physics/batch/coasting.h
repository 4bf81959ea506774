/* Most stones that are hit lose their spin just before they stop, and coast straight on. That is
 * one more leg, and so a whole round for a few centimetres. Where the stone plainly has room, the
 * lanes go to the end of its coast at once, by the same sums that the new leg would do. */
#pragma once

#include "movers.h"

/* m. Stones that pass further apart than this cannot even graze. */
#define WELL_APART (HL_DIAMETER + 1e-3)

/* Whether the end of a leg is the end of the stone's slide, by stopping or by being out of play. */
static inline HlMask is_last_leg(const Rink *rink, const HlLeg *leg) {
  HlMask stops = hl_not(leg->stops_turning | leg->stops_spinning);
  return rink->lines ? stops | (hl_gap_to_lines(leg->finish) < 0) : stops;
}

static inline HlMask is_beyond(HlVec offset, HlReal distance) {
  return hl_dot(offset, offset) > distance * distance;
}

/* Whether a stone keeps this far from a point, from `time` until it is at rest. Since it slows, it
 * has less of its leg's length left than of its time. */
static inline HlMask stays_away(const HlLeg *leg, HlReal time, HlVec point, HlReal distance) {
  HlVec chord = hl_sub(leg->from.position, leg->finish), offset = hl_sub(point, leg->finish);
  HlReal left = hl_clamp((leg->end - time) / (leg->end - leg->start), 0, 1);
  HlReal along = hl_clamp(hl_dot(offset, chord), 0, left * leg->length * leg->length);
  HlVec nearest = hl_scale(chord, hl_min(along / hl_dot(chord, chord), 1));
  return is_beyond(hl_sub(offset, nearest),
                   distance + hl_pick(left > 0, leg->bulge, 0) + leg->end_run);
}

/* Whether nothing comes near the circle that holds a mover's coast. */
static inline HlMask has_room_to_coast(const Rink *rink, int slot, HlMask on) {
  const HlLeg *leg = &rink->movers[slot].leg;
  HlReal half = leg->end_run / 2, distance = half + WELL_APART;
  HlVec middle = hl_add(leg->finish, hl_scale(leg->last_heading, half));
  HL_EACH (other, rink->slots & ~hl_only(slot)) {
    const HlLeg *beside = &rink->movers[other].leg;
    on &= hl_not(beside->moving) | stays_away(beside, leg->end, middle, distance);
  }
  if (!hl_any(on)) return on;
  HlInt far = HL_INT(0), bit = HL_INT(1);
  for (int stone = 0; stone < rink->count; stone++, bit += bit)
    far |= is_beyond(hl_sub(rink->stones[stone], middle), distance) & bit;
  return on & ((rink->resting & ~far) == 0);
}

/* Where an unswept stone stops, if its leg ends with its spin. */
static inline HlVec end_of_coast(const HlLeg *leg, const HoglineIce *ice) {
  HlReal speed = hl_read(ice, hl_ice_place(ice, leg->end_phase), HL_SPEED);
  HlReal run = hl_read(ice, hl_ice_place(ice, hl_phase_at_speed(ice, speed)), HL_RUN);
  HlVec rest = hl_add(leg->finish, hl_mul(leg->last_heading, (HlVec){run, HL_REAL(0)}));
  return hl_pick_vec(speed >= HL_REST_SPEED, rest, leg->finish);
}

/* Takes a stone to the end of its leg, and of the coast that follows if that is not its last. */
static inline void finish_slide(Rink *rink, int slot, HlMask on) {
  const HlLeg *leg = &rink->movers[slot].leg;
  HlMask ghost = is_ghost(rink, leg, leg->end, leg->finish, on);
  HlMask coasting = on & hl_not(ghost) & leg->stops_spinning;
  HlVec rest = leg->finish;
  if (hl_any(coasting)) {
    rest = hl_pick_vec(coasting, end_of_coast(leg, rink->ice), rest);
    ghost |= is_over_a_line(rink, rest, coasting);
  }
  discard(rink, slot, ghost);
  come_to_rest(rink, slot, rest, on & hl_not(ghost));
}

/* Of the lanes that are `clear`, those in which all that remains is for stones to coast and stop,
 * so that the order no longer matters. It does for two that end side by side: the search against a
 * resting stone can find a graze that the search between movers let pass. */
static inline HlMask only_stopping(const Rink *rink, HlMask clear) {
  HL_EACH (slot, rink->slots) {
    if (!hl_any(clear)) break;
    const HlLeg *leg = &rink->movers[slot].leg;
    HL_EACH (other, slots_below(rink, slot)) {
      const HlLeg *beside = &rink->movers[other].leg;
      clear &= hl_not(leg->moving & beside->moving) |
               is_beyond(hl_sub(leg->finish, beside->finish), HL_REAL(WELL_APART));
    }
    HlMask goes_on = clear & leg->moving & hl_not(is_last_leg(rink, leg));
    HlMask coasts = goes_on & leg->stops_spinning;
    if (slot == 0 && rink->sweeping) coasts &= hl_not(rink->brooms.waiting);
    if (hl_any(coasts)) coasts = has_room_to_coast(rink, slot, coasts);
    clear &= hl_not(goes_on) | coasts;
  }
  return clear;
}
