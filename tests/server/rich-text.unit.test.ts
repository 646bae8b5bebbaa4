import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RICH_TEXT_TAGS } from '../../src/core/contract/rich-text.js';
import { cleanRichText, plainTextOf, richTextNodes } from '../../src/server/modules/jobs/rich-text.js';

test.each([
  ['a script', '<p>Hi</p><script>alert(1)</script>', '<p>Hi</p>'],
  ['a handler and a style', '<p onclick="alert(1)" style="color:red">Hi</p>', '<p>Hi</p>'],
  ['an image', '<p>Hi<img src=x onerror=alert(1)></p>', '<p>Hi</p>'],
  ['a script link', '<a href=" jaVa&#115;cript:alert(1)">Hi</a>', '<p>Hi</p>'],
  ['a relative link', '<a href="/admin">Hi</a> <a href="//example.com">there</a>', '<p>Hi there</p>'],
  [
    'a quote in a link',
    `<a href='https://example.com/?a="b"&c'>Hi</a>`,
    '<p><a href="https://example.com/?a=&#34;b&#34;&#38;c">Hi</a></p>',
  ],
  ['escaped markup', '<p>&lt;script&gt; &amp; more</p>', '<p>&lt;script&gt; &amp; more</p>'],
  ['main headings', '<h1>Role</h1><h6>Pay</h6>', '<h3>Role</h3><h4>Pay</h4>'],
  ['old emphasis', '<b>a</b><i>b</i>', '<p><strong>a</strong><em>b</em></p>'],
  ['nested divisions', '<div><div>One</div>Two</div>', '<p>One</p><p>Two</p>'],
  ['loose items', '<li>One</li><li>Two</li>', '<ul><li>One</li><li>Two</li></ul>'],
  [
    'a heading among items',
    '<ul><li>A</li><br><h3>B</h3><li>C</li></ul>',
    '<ul><li>A</li></ul><h3>B</h3><ul><li>C</li></ul>',
  ],
  [
    'a list straight in a list',
    '<ul><ul><li>A</li><ol><li>B</li></ol></ul></ul>',
    '<ul><li>A<ol><li>B</li></ol></li></ul>',
  ],
  ['markup without text', '<p> </p><ul><li></li></ul><hr>', ''],
])('cleans %s', (_name, html, clean) => {
  expect(cleanRichText(html)).toBe(clean);
});

test('text under thousands of nested elements is kept', () => {
  expect(plainTextOf(cleanRichText(`${'<blockquote>'.repeat(8000)}Deep`))).toBe('Deep');
});

test('plain text has a block to a line, and no entities', () => {
  expect(plainTextOf(cleanRichText('<h2>R&amp;D</h2><ul><li>G<b>o</b></li><li>C++</li></ul>'))).toBe(
    'R&D\nGo\nC++',
  );
});

test('whatever is sent, only allowed elements and web or mail links come out', () => {
  const tags = [
    ...RICH_TEXT_TAGS,
    'div',
    'span',
    'script',
    'svg',
    'math',
    'style',
    'textarea',
    'img',
    'form',
  ];
  const piece = fc.oneof(
    fc.constantFrom(...tags.flatMap((tag) => [`<${tag}>`, `</${tag}>`, `<${tag} onload=x `])),
    fc.constantFrom(
      '<a href="javascript:x">',
      '<a href="https://example.com">',
      '<!--',
      '-->',
      '<![CDATA[',
      '&lt;',
    ),
    fc.string({ maxLength: 5 }),
  );
  const elementsOf = (nodes) =>
    nodes.flatMap((node) => (node.tag ? [node, ...elementsOf(node.children)] : []));
  fc.assert(
    fc.property(fc.array(piece, { minLength: 5, maxLength: 40 }), (pieces) => {
      const clean = cleanRichText(pieces.join(''));
      expect(clean.replace(/<\/?[a-z\d]+( href="[^"<>]*")?>/g, '')).not.toMatch(/[<>]/);
      for (const { tag, href, children } of elementsOf(richTextNodes(clean))) {
        if (tag === 'ul' || tag === 'ol') expect(children.filter((child) => child.tag !== 'li')).toEqual([]);
        expect(RICH_TEXT_TAGS).toContain(tag);
        if (href) expect(href).toMatch(/^(https?:\/\/|mailto:)/i);
      }
    }),
    { numRuns: 1000, seed: 1 },
  );
});

test.each([
  '<div class="a"><h1>Role</h1><p style="x:y"><span dir="ltr">We <b>bake</b>, <i>daily</i></span></p></div>',
  '<ul><li><span><p>One<br/>two</p></span></li></ul><hr class="x"><img src="x" onerror="steal()">',
  '<p onclick="steal()" title="a>b"><a href="javascript:steal()">here</a> <a\nhref=https://a.example/?a=1&amp;b>there</a>',
  '<p><a href=" https://a.example">spaced</a> <a href="jav&#x09;ascript:x">hidden</a> <a href="/jobs">relative</a>',
  '<ul><li><span>One<li><span>Two<li><span>Three</ul>',
  '<p>Pay<span><div></div>Hours</span></p>',
  `<p>${'<span>'.repeat(60)}<strong>deep</strong></p>`,
])('markup comes out alike, whether it is spared the sanitiser or not: %s', (html) => {
  // A comment is no everyday markup.
  expect(cleanRichText(html)).toBe(cleanRichText(`<!-- -->${html}`));
  expect(cleanRichText(html)).not.toMatch(/steal|script|span|img|class|style/);
});

test('a text whose tags pile up unclosed keeps its words and lines, and loses its markup', () => {
  const html = `<p>One &amp; <a href="https://a.example">two</a></p><p>${'<b>'.repeat(6000)}three <${'</i>'.repeat(9)}`;
  expect(cleanRichText(html)).toBe('<p>One &amp; two<br>three &lt;</p>');
});
