import{R as k,S as y,T as x,a,b as d,d as e,e as i,h as c,i as h,m as o,p as f,q as $,r as u,u as g,v,x as b}from"./chunk-RHHQJPDW.js";var F=d(".box{gap:.35em}li>mark{justify-self:start;padding:.2em .6em;border-radius:1em;font-size:.8em}");var t=class extends g{willUpdate(){let s=this.gameId??(this.game.revealed?`${this.game.revision}`:this.loadedFor);s!==this.loadedFor&&(this.loadedFor=s,this.attempt(this.session.send("get_recap",{game:this.gameId})).then(m=>this.recap=m))}render(){if(!this.recap)return u(this.error);let{turns:s,moments:m,unclaimed:p,teams:S}=this.recap,I=(r,l)=>e`<li class="box stack">
${m.filter(n=>n.turn===l).map(({kind:n})=>e`<mark class="row">${b("star")}${o(n)}</mark>`)}
${r.question?e`<p class="asked">${r.question}</p>`:i}
${r.answer?e`<p>${k(r)}</p>`:i}
${y(r,f(S[r.team-1]?.name??""))}
</li>`;return e`<div class="stack" tabindex="0" role="group" aria-label=${o("turns")}>
${s.length?e`<ol class="stack" reversed>${s.map(I).reverse()}</ol>`:e`<p>${o("no_turns")}</p>`}
${p.length?e`<h3>${o("unclaimed")}</h3>
<ul class="box stack">${p.map(({word:r,hint:l})=>e`<li><b>${r}</b> <span class="asked">${l}</span></li>`)}</ul>`:i}
</div>`}};t.styles=[v,x,F],a([c()],t.prototype,"gameId",2),a([h()],t.prototype,"recap",2),t=a([$("hey-robot-recap")],t);export{t as a};
