/** Ends the output with one plain line of counts. */
export default class CountReporter {
  onTestRunEnd(modules) {
    const count = (state) =>
      modules.flatMap(({ children }) => [...children.allTests(state)]).length;
    const broken = modules.filter((module) => module.errors().length).length;
    console.log(
      `${count('passed')} passed, ${count('failed') + broken} failed, ${count('skipped')} skipped`,
    );
  }
}
