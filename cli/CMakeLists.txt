# Each library is the system's copy, or else a pinned one.
include(FetchContent)
set(FMT_INSTALL OFF)
set(UTF8_INSTALL OFF)
set(UTF8_SAMPLES OFF)
set(UTF8_TESTS OFF)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
FetchContent_Declare(CLI11 GIT_REPOSITORY https://github.com/CLIUtils/CLI11.git GIT_TAG v2.4.2 FIND_PACKAGE_ARGS 2.1)
FetchContent_Declare(fmt GIT_REPOSITORY https://github.com/fmtlib/fmt.git GIT_TAG 11.1.4 FIND_PACKAGE_ARGS)
FetchContent_Declare(utf8cpp GIT_REPOSITORY https://github.com/nemtrif/utfcpp.git GIT_TAG v3.2.5 FIND_PACKAGE_ARGS)
FetchContent_MakeAvailable(CLI11 fmt utf8cpp)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(command ${sources})
set_target_properties(command PROPERTIES OUTPUT_NAME vueloce RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
# With fmt's headers alone, the executable needs no library beside it.
target_link_libraries(command PRIVATE
  vueloce_internal vueloce_threads CLI11::CLI11 fmt::fmt-header-only
  $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)
vueloce_ship(command)
if(MSVC)
  # Arguments and paths in UTF-8, and as much stack on the first thread as support/threads.cpp gives the others.
  target_sources(command PRIVATE utf8.manifest)
  target_link_options(command PRIVATE /STACK:8388608)
endif()
