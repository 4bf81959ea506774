add_library(stepper MODULE reference/stepper.c)
target_include_directories(stepper SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
target_link_libraries(stepper PRIVATE m)
set_target_properties(stepper PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(APPLE)
  target_link_options(stepper PRIVATE -undefined dynamic_lookup)
endif()

# Each *_test.lua is one LuaUnit suite, and one test to ctest.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.lua)
foreach(suite ${suites})
  string(REGEX REPLACE "_test\\.lua$" "" name ${suite})
  add_test(NAME ${name} COMMAND hogline run ${CMAKE_CURRENT_SOURCE_DIR}/main.lua ${suite})
  set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT
    "SDL_VIDEODRIVER=dummy;SDL_RENDER_DRIVER=software;SDL_AUDIODRIVER=dummy")
endforeach()
