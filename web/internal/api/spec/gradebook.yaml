tags:
  - name: Grades
    description: Grades are computed from submissions at each request. Points are exact to a hundredth.
paths:
  /agenda:
    get:
      operationId: getAgenda
      summary: See what you have due, and where you stand
      responses:
        "200":
          description: Across all your courses.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Agenda"}
  /courses/{slug}/gradebook:
    parameters:
      - {name: slug, in: path, required: true, schema: {type: string}}
    get:
      operationId: getGradebook
      summary: Read or export the gradebook
      description: >-
        For the course's staff. `csv` has the columns `username`, `name` and `email`, one per assignment slug, and
        `total`. `excel` is the same after a byte-order mark. The others are what each LMS imports.
        The header `Gavel-Left-Out` names the assignments that such a file lacks for want of grades, and each `Gavel-Warning` what could stop its import.
      parameters:
        - {name: format, in: query, description: "`json` (the default), `csv`, `excel`, `canvas`, `moodle`, `blackboard` or `brightspace`.", schema: {type: string}}
        - &only {name: assignment, in: query, description: "In a file, this assignment only.", schema: {type: string}}
        - &ungraded
          name: ungraded
          in: query
          description: >-
            For an LMS, where there is no grade yet. `omit`, the default, leaves out the students with no grade at all, and then
            the assignments that one of the rest lacks. `zero` writes 0. `empty` leaves the cell empty, which erases a score in the LMS.
          schema: {type: string}
        - &extra {name: extra_credit, in: query, description: "For an LMS: `keep` a grade above its assignment's points, or `cap` it there. Moodle's file is refused if it has one and this is absent.", schema: {type: string}}
      responses:
        "200":
          description: Every student, by username.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Gradebook"}
            text/csv:
              schema: {type: string}
  /courses/{slug}/export:
    parameters:
      - {name: slug, in: path, required: true, schema: {type: string}}
    get:
      operationId: previewExport
      summary: See what a gradebook's export would hold
      description: For the course's staff.
      parameters:
        - {name: format, in: query, description: "Required: one of the gradebook's file formats.", schema: {type: string}, example: canvas}
        - *only
        - *ungraded
        - *extra
      responses:
        "200":
          description: What the file holds and lacks.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ExportPreview"}
  /courses/{slug}/gradebook/{username}:
    parameters:
      - {name: slug, in: path, required: true, schema: {type: string}}
      - {name: username, in: path, required: true, schema: {type: string}}
    get:
      operationId: getStudentGrades
      summary: Read one student's grades
      description: For that student and the course's staff.
      responses:
        "200":
          description: Each grade with its arithmetic.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/StudentGrades"}
  /courses/{slug}/gradebook/{username}/{assignment}:
    parameters:
      - {name: slug, in: path, required: true, schema: {type: string}}
      - {name: username, in: path, required: true, schema: {type: string}}
      - {name: assignment, in: path, required: true, schema: {type: string}}
    get:
      operationId: getGrade
      summary: Read one grade
      description: For its student and the course's staff.
      responses:
        "200":
          description: The grade with its arithmetic and its submissions.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Grade"}
  /courses/{slug}/gradebook/{username}/{assignment}/override:
    parameters:
      - {name: slug, in: path, required: true, schema: {type: string}}
      - {name: username, in: path, required: true, schema: {type: string}}
      - {name: assignment, in: path, required: true, schema: {type: string}}
    put:
      operationId: setGradeOverride
      summary: Set a grade by hand
      description: For the course's staff, once the assignment has opened. It holds through later submissions and rejudges.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewGradeOverride"}
      responses:
        "200":
          description: The grade as it now stands.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Grade"}
    delete:
      operationId: removeGradeOverride
      summary: Remove an override
      responses:
        "204": {description: The submissions decide the grade again.}
components:
  schemas:
    Agenda:
      type: object
      required: [due, courses]
      properties:
        due:
          type: array
          description: Assignments that still take your work, by your own due time.
          items: {$ref: "#/components/schemas/AgendaItem"}
        courses: {type: array, items: {$ref: "#/components/schemas/AgendaCourse"}}
    AgendaItem:
      type: object
      required: [course, time_zone, grade]
      properties:
        course: {type: string}
        time_zone: {type: string}
        grade: {$ref: "#/components/schemas/Grade"}
    AgendaCourse:
      type: object
      required: [slug, title, role]
      properties:
        slug: {type: string}
        title: {type: string}
        role: {type: string}
        total: {type: number, format: double, x-go-type-skip-optional-pointer: false, description: Only where you are a student.}
        possible: {type: number, format: double, x-go-type-skip-optional-pointer: false}
    Gradebook:
      type: object
      required: [course, time_zone, possible, assignments, students]
      properties:
        course: {type: string}
        time_zone: {type: string}
        possible: {type: number, format: double, description: The worth of the assignments that have opened.}
        assignments: {type: array, items: {$ref: "#/components/schemas/GradebookColumn"}}
        students: {type: array, items: {$ref: "#/components/schemas/StudentGrades"}}
    ExportPreview:
      type: object
      required: [assignments, students_left_out, incomplete, extra_credit, warnings]
      properties:
        assignments: {type: array, items: {type: string}, description: The slugs of its columns.}
        students_left_out: {type: array, items: {type: string}}
        incomplete: {type: array, items: {$ref: "#/components/schemas/IncompleteAssignment"}}
        extra_credit: {type: array, items: {$ref: "#/components/schemas/ExtraCredit"}}
        warnings: {type: array, items: {type: string}}
    IncompleteAssignment:
      type: object
      required: [assignment, ungraded, left_out]
      properties:
        assignment: {type: string}
        ungraded: {type: integer, description: How many students have no grade yet.}
        left_out: {type: boolean}
    ExtraCredit:
      type: object
      required: [user, assignment, points]
      properties:
        user: {type: string}
        assignment: {type: string}
        points: {type: number, format: double}
    GradebookColumn:
      type: object
      required: [slug, title, possible, graded, mean, median, distribution]
      properties:
        slug: {type: string}
        title: {type: string}
        possible: {type: number, format: double}
        graded: {type: integer, description: How many students have a grade yet. The other figures are of these.}
        mean: {type: number, format: double}
        median: {type: number, format: double}
        distribution: {type: array, items: {type: integer}, description: "Ten counts: from 0 to under 10% of the points, and so on up to 90% or more."}
    StudentGrades:
      type: object
      required: [username, name, email, total, possible, grades]
      properties:
        username: {type: string}
        name: {type: string}
        email: {type: string}
        section: {type: string}
        total: {type: number, format: double}
        possible: {type: number, format: double}
        grades: {type: array, items: {$ref: "#/components/schemas/Grade"}}
    Grade:
      type: object
      required: [assignment, title, points, possible, computed, due_at, closes_at, graded, late, extended, judging]
      properties:
        assignment: {type: string}
        title: {type: string}
        points: {type: number, format: double, description: "The override's, or else `computed`. It is 0 while the assignment has not opened."}
        possible: {type: number, format: double}
        computed: {type: number, format: double, description: The sum of the problems' points.}
        due_at: {type: string, format: date-time, description: "The student's own, with the course's offset."}
        closes_at: {type: string, format: date-time}
        graded: {type: boolean, description: False while nothing counts and something still may.}
        late: {type: boolean, description: A submission that counts was late.}
        extended: {type: boolean}
        judging: {type: boolean, description: A submission is still to get a score.}
        override: {$ref: "#/components/schemas/GradeOverride"}
        problems: {type: array, items: {$ref: "#/components/schemas/GradeLine"}, description: Left out of the whole gradebook.}
        submissions: {type: array, items: {$ref: "#/components/schemas/GradeSubmission"}, description: "Only when one grade is read, newest first."}
    GradeLine:
      type: object
      description: "One problem's arithmetic: `earned` is `score` percent of `possible`, and `points` is `earned` less `penalty`."
      required: [problem, possible, score, earned, days_late, penalty_percent, penalty, points, attempts, waiting]
      properties:
        problem: {type: string}
        submission: {type: string, format: uuid, x-go-type-skip-optional-pointer: false, description: "The one that counts, if any does."}
        possible: {type: number, format: double}
        score: {type: number, format: double}
        earned: {type: number, format: double}
        days_late: {type: integer}
        penalty_percent: {type: number, format: double}
        penalty: {type: number, format: double}
        points: {type: number, format: double}
        attempts: {type: integer}
        waiting: {type: integer, description: Submissions still to get a score.}
        withheld: {type: boolean, description: "An exam keeps a sheet's marks from you. The figures leave that sheet out until the exam has closed for everybody."}
    GradeSubmission:
      type: object
      required: [id, problem, received_at, verdict, score, days_late, counts]
      properties:
        id: {type: string, format: uuid}
        problem: {type: string}
        received_at: {type: string, format: date-time}
        verdict: {type: string, nullable: true, description: "Null until judged, and while an exam withholds it."}
        score: {type: number, format: double}
        days_late: {type: integer}
        counts: {type: boolean}
    GradeOverride:
      type: object
      required: [points, reason, author, at]
      properties:
        points: {type: number, format: double}
        reason: {type: string}
        author: {type: string}
        at: {type: string, format: date-time}
    NewGradeOverride:
      type: object
      required: [points, reason]
      properties:
        points: {type: number, format: double, x-go-type: "*float64", minimum: 0, maximum: 1000000, description: More than the assignment is worth gives extra credit.}
        reason: {type: string, maxLength: 1000, description: One line. The student sees it.}
