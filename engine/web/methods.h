#pragma once

#include "host/common/common.h"

/* host.page.asMethod, which scripts/base/host/page.d.lua describes. */
int as_method(lua_State *L);
