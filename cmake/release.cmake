# How the binaries that users get are built. No option here ties them to the processor of the machine that builds.
include(CheckIPOSupported)
if(CMAKE_BUILD_TYPE STREQUAL Release AND (VUELOCE_ADDON OR VUELOCE_COMMAND))
  check_ipo_supported(RESULT VUELOCE_LTO)
endif()
if(VUELOCE_WASM)
  set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")  # Pages have to download it.
endif()
set(CMAKE_MSVC_RUNTIME_LIBRARY "MultiThreaded$<$<CONFIG:Debug>:Debug>")

# Optimises `target` across its source files.
function(vueloce_optimize target)
  if(VUELOCE_LTO)
    set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
  endif()
endfunction()

# Also puts the C++ runtime inside `target`, hidden from the copy that Node has loaded.
function(vueloce_ship target)
  vueloce_optimize(${target})
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(${target} PRIVATE
      "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc;LINKER:--exclude-libs,ALL,--gc-sections>")
  endif()
endfunction()
