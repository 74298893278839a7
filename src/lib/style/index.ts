import 'katex/dist/katex.css';
import './fonts.css';
import './tokens.css';
import './base.css';
import './figure.css';
