/* Checks the library's arguments. Each function returns true, or fills in the status and returns
 * false, so that they chain with &&. */
#pragma once

#include "physics/judge/network.h"
#include "physics/shot/setup.h"

typedef struct {
  double min, max;
} HlRange;

#define HL_SPEEDS ((HlRange){0, HL_TOP_SPEED})
#define HL_BROOMS ((HlRange){-HL_WIDEST_BROOM, HL_WIDEST_BROOM})
/* m. Further than any stone can slide. */
#define HL_ANYWHERE ((HlRange){-1e5, 1e5})
#define HL_RUNS ((HlRange){0, 1e5})
#define HL_SLIPS ((HlRange){-1000, 1000})
#define HL_OWN_INPUTS ((HlRange){-32, 32})
#define HL_PAYOFFS ((HlRange){-1e9, 1e9})
#define HL_WEIGHTS ((HlRange){-HL_MOST_WEIGHT, HL_MOST_WEIGHT})
/* m. No stone is further up the sheet than this. */
#define HL_FAR_END (-50.0)

/* What a message calls a value: `list`, then `[item]` unless that is negative, then `field`. */
typedef struct {
  const char *list;
  int item;
  const char *field;
} HlName;

static inline HlName hl_named(const char *name) { return (HlName){name, -1, ""}; }
static inline HlName hl_field(HlName owner, const char *field) {
  return (HlName){owner.list, owner.item, field};
}

__attribute__((format(printf, 3, 4))) bool hl_refuse(HoglineStatus *status, HlName name,
                                                     const char *problem, ...);
bool hl_out_of_range(HoglineStatus *status, HlName name, double value, HlRange range,
                     const char *kind);

static inline bool hl_check_number(HoglineStatus *status, HlName name, double value,
                                   HlRange range) {
  return (value >= range.min && value <= range.max) ||
         hl_out_of_range(status, name, value, range, "a number");
}

static inline bool hl_check_whole(HoglineStatus *status, HlName name, int value, int min, int max) {
  return (value >= min && value <= max) ||
         hl_out_of_range(status, name, value, (HlRange){min, max}, "a whole number");
}

static inline bool hl_check_given(HoglineStatus *status, HlName name, const void *pointer) {
  if (!pointer) hl_refuse(status, name, "is NULL");
  return pointer != NULL;
}

static inline bool hl_check_team(HoglineStatus *status, HlName name, HoglineTeam team) {
  return hl_check_whole(status, name, (int)team, HOGLINE_RED, HOGLINE_YELLOW);
}

/* A count from 0 to `most`, and an array that may be NULL only if that is 0. */
bool hl_check_array(HoglineStatus *status, const char *name, const void *array,
                    const char *count_name, int count, int most);
bool hl_check_numbers(HoglineStatus *status, const char *name, const double numbers[], int count,
                      HlRange range);
/* Stones to count, which may be anywhere. */
bool hl_check_stones(HoglineStatus *status, const HoglineStone stones[], int count, int most);
bool hl_check_judge(HoglineStatus *status, const HoglineJudge *judge);
/* Returns NULL for want of memory. */
void *hl_allocate(HoglineStatus *status, const HoglineAllocator *allocator, size_t bytes);
