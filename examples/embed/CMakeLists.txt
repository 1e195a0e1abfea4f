cmake_minimum_required(VERSION 3.24)
project(embed LANGUAGES CXX)

find_package(vueloce 0.1 REQUIRED)

add_executable(embed main.cpp)
target_link_libraries(embed PRIVATE vueloce::vueloce)
