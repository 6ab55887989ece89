package com.gradescope.jh61b.grader;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Stands in for Gradescope's annotation in a project whose build tool would have downloaded it. */
@Retention(RetentionPolicy.RUNTIME)
public @interface GradedTest {
    String name() default "";

    String number() default "";

    double max_score() default 1;

    String visibility() default "visible";
}
