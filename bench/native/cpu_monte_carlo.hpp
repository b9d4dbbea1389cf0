#pragma once

/// Registers the Monte Carlo driver's measurements.
void add_monte_carlo();
