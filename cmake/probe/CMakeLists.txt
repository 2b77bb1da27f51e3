# The scripts configure this to learn whether the system's compiler and libraries will do.
cmake_minimum_required(VERSION 3.25)
project(probe LANGUAGES CXX)
include(../Dependencies.cmake)
