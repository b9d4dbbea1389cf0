#pragma once

#include <gtest/gtest.h>

#if !defined(_WIN32)
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace test {

template <class Check>
void expect_in_a_forked_child([[maybe_unused]] const Check& holds) {
#if defined(_WIN32)
  GTEST_SKIP() << "Windows has no fork";
#else
  const pid_t child = fork();
  ASSERT_GE(child, 0);
  if (child == 0) {
    alarm(120);  // a hang must fail the test
    _exit(holds() ? 0 : 1);
  }
  int status = -1;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(status, 0);
#endif
}

}  // namespace test
