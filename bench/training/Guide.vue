<script>
export const pageData = JSON.parse('{"title":"Importing a calendar","headers":[],"relativePath":"guide/import.md"}')
export default { name: 'guide/import.md' }
</script>

<template>
  <div class="guide">
    <h1 id="importing" tabindex="-1">Importing a calendar <a class="anchor" href="#importing" aria-label="Link to &quot;Importing&quot;">#</a></h1>
    <p>Events come from an <code>.ics</code> file or from <a href="./feeds.html">a feed</a>. Times &amp; places are kept.</p>
    <h2 id="steps" tabindex="-1">Steps <a class="anchor" href="#steps">#</a></h2>
    <ol>
      <li>Open <strong>Settings</strong>, and then <em>Calendars</em>.</li>
      <li>Choose the file, or paste the feed's address.</li>
      <li>Pick a colour, which you can change later.</li>
    </ol>
    <div class="language-js">
      <button title="Copy" class="copy"></button>
      <pre class="code" tabindex="0"><code><span class="line"><span style="--light:#a21;--dark:#f77">const</span><span style="--light:#123;--dark:#eee"> events = </span><span style="--light:#63c;--dark:#b9f">read</span><span>(file)</span></span>
<span class="line"><span style="--light:#123;--dark:#eee">events.filter((event) =&gt; event.start &lt; now)</span></span></code></pre>
    </div>
    <table>
      <thead>
        <tr><th>Field</th><th>Becomes</th><th>说明</th></tr>
      </thead>
      <tbody>
        <tr><td><code>SUMMARY</code></td><td>The title</td><td>日程的标题</td></tr>
        <tr><td><code>LOCATION</code></td><td>The place</td><td>地点，可以为空</td></tr>
        <tr><td><code>RRULE</code></td><td>How it repeats</td><td>重复的规则</td></tr>
      </tbody>
    </table>
    <svg viewBox="0 0 24 24" width="24" height="24" fill="none" xmlns="http://www.w3.org/2000/svg">
      <rect x="3" y="5" width="18" height="16" rx="2" stroke="currentColor" />
      <path d="M3 10h18M8 3v4m8-4v4" stroke="currentColor" stroke-linecap="round" />
    </svg>
    <blockquote><p>A feed is read again every hour.<br>A file is read once.</p></blockquote>
  </div>
</template>

<style scoped>
.guide { max-width: 46rem; margin: 0 auto; padding: 24px 16px }
.guide h1, .guide h2 { position: relative; font-weight: 600; letter-spacing: -0.01em }
.guide h2 { margin-top: 48px; border-top: 1px solid var(--divider) }
.guide p + p { margin-top: 16px }
.guide ol > li:not(:last-child) { margin-bottom: 8px }
.anchor { position: absolute; left: -0.9em; opacity: 0; transition: opacity 0.25s }
h1:hover > .anchor, h2:hover > .anchor, .anchor:focus-visible { opacity: 1 }

/* The button appears only over its own block. */
div[class*='language-'] {
  position: relative;
  overflow-x: auto;
  border-radius: 8px;
  background-color: rgba(0, 0, 0, 0.04);
}
div[class*='language-']:hover .copy {
  display: block;
  animation: appear 0.2s ease-out;
}
.copy {
  display: none;
  width: 32px;
  height: 32px;
  background: url("./copy.svg") center / 20px no-repeat !important;
}
.copy.copied::before { content: 'Copied'; color: #2a7 }
.code :deep(.line) { display: inline-block; min-width: 100% }
.dark .code span { color: var(--dark) }
table { border-collapse: collapse; font-size: 14px }
tr:nth-child(2n) td { background: #f6f6f7 }
th, td { padding: 8px 16px; text-align: left }
blockquote { padding-left: 16px; border-left: 2px solid #ccc }

@media (min-width: 768px) {
  .guide { padding: 48px 32px }
  .guide h1 { font-size: 32px; line-height: 40px }
}

@keyframes appear {
  from { opacity: 0 }
  to { opacity: 1 }
}
</style>
