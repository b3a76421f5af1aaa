import{a as w,b as N,c as S,d as E,e as R}from"./chunk-UPZDTTF7.js";import{b as f,c as b}from"./chunk-5EA3WBZQ.js";import{d as c,e as y,m as n,o as k,t as h}from"./chunk-RHHQJPDW.js";var x=["turn_seconds","question_words"],G=["winning_score","head_start","best_of","equal_turns"];function F(s,o,r){let{speakers:l}={...s.defaults,...o},m=S(s,o),a=E(s,o),u=[...new Set([a,...m?.languages??[]])],g={id:"",name:n("automatic")},_=s.packs.filter(e=>e.language===a).sort((e,i)=>+i.own-+e.own),t=s.personalities.map(e=>({id:e,name:n(`personality_${e}`)}));return c`<div class="fields">
${f(n("language"),u.map(e=>({id:e,name:k(e)})),a,e=>r({language:e,pack:void 0}))}
${f(n("pack"),[g,..._],o.pack??"",e=>r({pack:e||void 0}))}
${m?.kind==="model"&&o.preset!=="outwit"?f(n("personality"),[g,...t],o.personality??"",e=>r({personality:e||void 0})):y}
</div>
<fieldset ?hidden=${!s.speakers.length}>
<legend>${n("speakers")}</legend>
<div class="fields">
${s.speakers.map(({id:e,name:i})=>b(i,l.includes(e),p=>r({speakers:p?[...l,e]:l.filter(d=>d!==e)})))}
</div>
</fieldset>`}function H(s,o,r,l,m){let a={...o,...r},u=t=>t==="hints"?!R(s,r):a.mode==="versus"||!G.includes(t),g=t=>{let[e=0,i=0]=s.limits[t]??[],p=x.includes(t),d=t==="head_start"?Math.min(i,a.winning_score-1):i,O=({target:M})=>{let $=M,v=Number($.value);$.setCustomValidity(p&&v&&v<e?n("zero_or_more",{n:e}):""),$.validity.valid&&m({[t]:v})},C=t in r?a[t]:Math.min(a[t],d);return c`<label>${n(t)}
<input type="number" required min=${p?0:e} max=${d} step=${t==="best_of"?2:1}
.value=${`${C}`} @input=${O} />
</label>`},_=t=>e=>{let i=l.map((p,d)=>a.players?.[d]??[]);i[t]=h(e).split(",").map(p=>p.trim()).filter(Boolean),m({players:i})};return c`<div class="fields">
${w.filter(u).map(g)}
${a.head_start&&u("head_start")?f(n("head_start_team"),l.map((t,e)=>({id:`${e+1}`,name:t})),`${a.head_start_team}`,t=>m({head_start_team:Number(t)})):y}
</div>
<div>${N.filter(u).map(t=>b(n(t),a[t],e=>m({[t]:e})))}</div>
${(a.rotate_askers?l:[]).map((t,e)=>c`<label>${n("players",{team:t})}<input .value=${a.players?.[e]?.join(", ")??""} @change=${_(e)} /></label>`)}`}export{H as ruleOptions,F as tableOptions};
