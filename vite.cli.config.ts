import { defineConfig } from 'vite';
import { thirdPartyNotices } from './scripts/build/thirdPartyNotices.ts';

/** The command line, as one file that needs nothing but Node. */
export default defineConfig({
  plugins: [thirdPartyNotices().main],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    // V8 compiles a `const` into the code that uses it, and must load a `var` each time.
    rolldownOptions: { output: { entryFileNames: 'yarnscope.js', codeSplitting: false, topLevelVar: false } },
  },
});
