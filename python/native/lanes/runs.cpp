#include "lane_calls.hpp"
