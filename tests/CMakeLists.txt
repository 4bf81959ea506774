add_library(stepper MODULE reference/stepper.c)
target_include_directories(stepper SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
target_link_libraries(stepper PRIVATE m)
set_target_properties(stepper PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(APPLE)
  target_link_options(stepper PRIVATE -undefined dynamic_lookup)
endif()

add_executable(fuzz reference/fuzz.c)
target_link_libraries(fuzz PRIVATE engine)

add_executable(arguments library/arguments.c)
target_link_libraries(arguments PRIVATE libhogline)

set(sanitized ${PROJECT_BINARY_DIR}/sanitized)
add_test(NAME sanitized/build COMMAND ${CMAKE_CTEST_COMMAND}
  --build-and-test ${PROJECT_SOURCE_DIR} ${sanitized} --build-generator ${CMAKE_GENERATOR} --build-noclean
  --build-options -DHOGLINE_SANITIZE=ON -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER}
    -DHOGLINE_FONT=${HOGLINE_FONT} -DHOGLINE_BOLD_FONT=${HOGLINE_BOLD_FONT})
set_tests_properties(sanitized/build PROPERTIES FIXTURES_SETUP sanitized COST 100)

add_test(NAME library/arguments COMMAND arguments)
add_test(NAME sanitized/library/arguments COMMAND ${sanitized}/tests/arguments)
set_tests_properties(sanitized/library/arguments PROPERTIES FIXTURES_REQUIRED sanitized)

function(add_suite name game words)
  add_test(NAME ${name} COMMAND ${game} run ${CMAKE_CURRENT_SOURCE_DIR}/main.lua ${words})
  set_tests_properties(${name} PROPERTIES TIMEOUT 400 ${ARGN})
endfunction()

set(leaks "LSAN_OPTIONS=print_suppressions=0:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.txt'")

# Each *_test.lua is one LuaUnit suite. Those that exercise the C code run again under
# AddressSanitizer and UBSan.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.lua)
foreach(suite ${suites})
  string(REGEX REPLACE "_test\\.lua$" "" name ${suite})
  add_suite(${name} hogline ${suite})
  # The longest go first, so that no core is left idle at the end.
  if(name MATCHES "^(long/.*|game/(why|arena|opponents|programs|rulesfiles|server|workbench))$")
    set_tests_properties(${name} PROPERTIES COST 60)
  endif()
  if(name MATCHES "^(engine/.*|game/sandbox|game/limits)$")
    add_suite(sanitized/${name} ${sanitized}/hogline ${suite} FIXTURES_REQUIRED sanitized ENVIRONMENT "${leaks}")
  endif()
endforeach()

# An end and both views, with every pixel painted.
add_suite(sanitized/ui/playing ${sanitized}/hogline "ui/playing_test.lua;-p;ByGamepad;-p;Toggles"
  FIXTURES_REQUIRED sanitized ENVIRONMENT "${leaks}")
set_property(TEST sanitized/ui/playing APPEND PROPERTY ENVIRONMENT HOGLINE_PAINT=1)

# These hashes pin every bit of these shots, for any compiler, optimisation, vector width and number of
# threads. A change to the physics that moves them must be meant.
set(pinned "0 faults.*hashes ce8f929655d44c3c 25810d9c5b28c0af")
function(add_fuzz name program threads)
  add_test(NAME ${name} COMMAND ${program} 9600 ${threads})
  set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION ", ${pinned}" TIMEOUT 200 ${ARGN})
endfunction()
# On this ice two stones stop side by side, one just after the other.
add_test(NAME fuzz/side-by-side COMMAND fuzz 480 1 7561040787860848987)
add_fuzz(fuzz/one-thread fuzz 1)
add_fuzz(fuzz/three-threads fuzz 3)
add_fuzz(sanitized/fuzz ${sanitized}/tests/fuzz 2 FIXTURES_REQUIRED sanitized)
