<script lang="ts">
  import { getCourse } from '../course/course.svelte';

  const { lessons, router } = getCourse();

  const files = [
    {
      path: 'chalktrace.html',
      title: 'The whole course in one file',
      description: 'Opens with no network, from a memory stick or a course’s file area.',
    },
    {
      path: 'chalktrace.js',
      title: 'The <chalk-trace> element',
      description:
        'One script that puts any scene in your own page. Keep chalktrace.html beside it.',
    },
    ...lessons
      .filter(({ isGraded }) => isGraded)
      .map(({ id, title }) => ({
        path: `scorm/${id}.zip`,
        title: `${title}, as a SCORM 1.2 package`,
        description:
          'The lesson with its practice. It reports a score, and resumes where the student left.',
      })),
    {
      path: 'licences.txt',
      title: 'Licences',
      description: 'Chalktrace’s own, and those of the libraries and fonts inside it.',
    },
  ];
</script>

<svelte:head><title>Downloads · Chalktrace</title></svelte:head>

<article class="column prose">
  <h1 class="page-title">Downloads</h1>
  <p>
    To put one scene in a course page, press Embed on its stage and paste the snippet. These files
    are for the rest.
  </p>
  {#each files as { path, title, description } (path)}
    <p>
      <a href={router.href('') + path} download rel="external"><strong>{title}</strong></a>
      <code>{path}</code><br />{description}
    </p>
  {/each}
  <p>
    A stage that runs a program of your own also needs the <code>python</code> or <code>cpp</code>
    folder beside the first two files. The command <code>chalktrace export</code> writes both.
  </p>
  <p>Scores are computed in the student’s browser, so they suit practice and not exams.</p>
</article>
