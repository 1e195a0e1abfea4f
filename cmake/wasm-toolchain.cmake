# Builds for WebAssembly: cmake -S . -B build-wasm --toolchain cmake/wasm-toolchain.cmake
# It takes the WASI SDK in the folder that WASI_SDK_PATH names, or else Debian's packages (see docs/install.md).
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
if(DEFINED ENV{WASI_SDK_PATH})
  find_program(CMAKE_CXX_COMPILER clang++ PATHS $ENV{WASI_SDK_PATH}/bin NO_DEFAULT_PATH REQUIRED)
else()
  find_program(CMAKE_CXX_COMPILER clang++-19 REQUIRED)
  set(CMAKE_SYSROOT /usr)
endif()
# The module never exits, and its C++ library has no way to destroy a `thread_local`.
set(CMAKE_CXX_FLAGS_INIT
  "-fno-exceptions -fno-rtti -fno-c++-static-destructors -mbulk-memory -mnontrapping-fptoint -msimd128")
set(VUELOCE_WASM ON)
