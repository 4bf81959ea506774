# The engine and Lua as WebAssembly. LUA_SOURCE and UTF8PROC_SOURCE are unpacked source trees.
file(GLOB lua_sources ${LUA_SOURCE}/src/*.c)
list(FILTER lua_sources EXCLUDE REGEX "/luac?\\.c$")
add_library(dependencies STATIC ${lua_sources} ${UTF8PROC_SOURCE}/utf8proc.c)
target_include_directories(dependencies SYSTEM PUBLIC ${UTF8PROC_SOURCE})
# WebAssembly has no computed goto, and what stands in for one is slower than a switch.
target_compile_definitions(dependencies PRIVATE LUA_USE_JUMPTABLE=0 LUA_COMPAT_5_3 PUBLIC UTF8PROC_STATIC)
target_compile_options(dependencies PRIVATE -w)
# Compiled as one file, Lua has its tables and calls inlined into its interpreter, which is then a tenth quicker.
# Its headers need these names from the start, where each file would have defined its own.
set_target_properties(dependencies PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 POSITION_INDEPENDENT_CODE OFF)
target_compile_definitions(dependencies PRIVATE LUA_CORE LUA_LIB ltable_c lvm_c)

file(GLOB common_sources CONFIGURE_DEPENDS ../host/common/*.c)
add_executable(machine main.c deadline.c methods.c ${common_sources})
target_link_libraries(machine PRIVATE bindings engine dependencies)
target_compile_definitions(machine PRIVATE _XOPEN_SOURCE=700)

# page/values.js reads and writes Lua's stack with these.
set(exports malloc free lua_gettop lua_settop lua_checkstack lua_type lua_toboolean lua_tonumberx lua_tolstring
  lua_next lua_pushnil lua_pushboolean lua_pushlstring lua_createtable lua_rawset)
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)
target_link_options(machine PRIVATE --no-entry -msimd128 --js-library ${CMAKE_CURRENT_SOURCE_DIR}/imports.js
  -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=FS -sMODULARIZE -sENVIRONMENT=web,worker
  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sTOTAL_STACK=2MB)
set_property(TARGET machine APPEND PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)

configure_file(${HOGLINE_FONT} regular.otf COPYONLY)
configure_file(${HOGLINE_BOLD_FONT} bold.otf COPYONLY)
find_file(DKJSON dkjson.lua PATHS /usr/local/share/lua/5.4 /usr/share/lua/5.4 NO_CMAKE_FIND_ROOT_PATH REQUIRED)
configure_file(${DKJSON} dkjson.lua COPYONLY)
