#include "checks.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool hl_refuse(HoglineStatus *status, HlName name, const char *problem, ...) {
  char *text = status->message;
  size_t size = sizeof status->message;
  int used = name.item < 0 ? snprintf(text, size, "%s%s ", name.list, name.field)
                           : snprintf(text, size, "%s[%d]%s ", name.list, name.item, name.field);
  va_list values;
  va_start(values, problem);
  (void)vsnprintf(text + used, size - (size_t)used, problem, values);
  va_end(values);
  status->code = HOGLINE_BAD_ARGUMENT;
  status->item = name.item;
  return false;
}

bool hl_out_of_range(HoglineStatus *status, HlName name, double value, HlRange range,
                     const char *kind) {
  char got[32] = "NaN";
  if (!isnan(value)) (void)snprintf(got, sizeof got, "%.10g", value);
  return hl_refuse(status, name, "must be %s from %.10g to %.10g, got %s", kind, range.min,
                   range.max, got);
}

bool hl_check_array(HoglineStatus *status, const char *name, const void *array,
                    const char *count_name, int count, int most) {
  return hl_check_whole(status, hl_named(count_name), count, 0, most) &&
         (count == 0 || hl_check_given(status, hl_named(name), array));
}

bool hl_check_numbers(HoglineStatus *status, const char *name, const double numbers[], int count,
                      HlRange range) {
  for (int i = 0; i < count; i++)
    if (!hl_check_number(status, (HlName){name, i, ""}, numbers[i], range)) return false;
  return true;
}

bool hl_check_stones(HoglineStatus *status, const HoglineStone stones[], int count, int most) {
  if (!hl_check_array(status, "stones", stones, "stone_count", count, most)) return false;
  for (int i = 0; i < count; i++) {
    if (!hl_check_number(status, (HlName){"stones", i, ".x"}, stones[i].x, HL_ANYWHERE) ||
        !hl_check_number(status, (HlName){"stones", i, ".y"}, stones[i].y, HL_ANYWHERE) ||
        !hl_check_team(status, (HlName){"stones", i, ".team"}, stones[i].team))
      return false;
  }
  return true;
}

void *hl_allocate(HoglineStatus *status, const HoglineAllocator *allocator, size_t bytes) {
  if (allocator && !allocator->allocate) {
    hl_refuse(status, hl_named("allocator.allocate"), "is NULL");
    return NULL;
  }
  void *block = allocator ? allocator->allocate(allocator->context, bytes) : malloc(bytes);
  if (block) return block;
  hl_refuse(status, hl_named("memory"), "ran out: %zu bytes were needed", bytes);
  status->code = HOGLINE_NO_MEMORY;
  return NULL;
}

void hogline_free(void *block) { free(block); }
