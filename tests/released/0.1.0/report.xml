<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="wallbreak" tests="7" skipped="3" failures="2" errors="0">
    <testsuite name="programs/accepted/right.c" tests="3" skipped="1" errors="0" failures="0" time="0.002">
        <properties>
            <property name="seed" value="1"/>
        </properties>
        <testcase name="sample-1" classname="programs/accepted/right.c" time="0.001"/>
        <testcase name="sample-2" classname="programs/accepted/right.c" time="0.001"/>
        <testcase name="audit" classname="programs/accepted/right.c">
            <skipped message="not audited: only Python, Java and C++ can be watched, not C"/>
        </testcase>
    </testsuite>
    <testsuite name="programs/compile_error/broken.c" tests="1" skipped="0" errors="0" failures="1" time="0.000">
        <properties>
            <property name="seed" value="1"/>
        </properties>
        <testcase name="build" classname="programs/compile_error/broken.c">
            <failure message="CE: it does not compile" type="CE">broken.c: In function ‘main’:
broken.c:1:25: error: ‘missing’ undeclared (first use in this function)
    1 | int main(void) { return missing; }
      |                         ^~~~~~~
broken.c:1:25: note: each undeclared identifier is reported only once for each function it appears in</failure>
        </testcase>
    </testsuite>
    <testsuite name="programs/wrong_answer/tunnels.c" tests="3" skipped="2" errors="0" failures="1" time="0.001">
        <properties>
            <property name="seed" value="1"/>
        </properties>
        <testcase name="sample-1" classname="programs/wrong_answer/tunnels.c" time="0.001">
            <failure message="WA on sample-1" type="WA">The statement&apos;s first example
No route exists, even with a wall broken, so the answer is -1.

Input:
1 4
0110

Difference:
- -1  expected
+ 4   your output

Diagnosis:
One break goes through a wall of any thickness. A route that stands on a wall has used its break, and must step to an open cell.

Again:
wallbreak judge programs/wrong_answer/tunnels.c --cases wallbreak-failures/programs/wrong_answer/tunnels.c</failure>
        </testcase>
        <testcase name="remaining cases" classname="programs/wrong_answer/tunnels.c">
            <skipped message="1 of 2 cases were not run"/>
        </testcase>
        <testcase name="audit" classname="programs/wrong_answer/tunnels.c">
            <skipped message="not audited: only Python, Java and C++ can be watched, not C"/>
        </testcase>
    </testsuite>
</testsuites>
