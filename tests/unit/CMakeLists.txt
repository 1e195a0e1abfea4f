include(FetchContent)
set(INSTALL_GTEST OFF)
FetchContent_Declare(GTest
  GIT_REPOSITORY https://github.com/google/googletest.git
  GIT_TAG v1.15.2
  FIND_PACKAGE_ARGS)
FetchContent_MakeAvailable(GTest)

# Each folder here is one executable, named after the stage that it tests.
file(GLOB stages CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(stage ${stages})
  file(GLOB sources CONFIGURE_DEPENDS ${stage}/*.cpp)
  if(sources)
    add_executable(${stage}_test ${sources})
    target_link_libraries(${stage}_test PRIVATE vueloce_internal GTest::gtest_main)
    add_test(NAME ${stage} COMMAND ${stage}_test)
  endif()
endforeach()
